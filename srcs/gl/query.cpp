#include "gl/query.hpp"

namespace gl {

bool isAnswered(const Handle& query) {
    GLuint available = 0;
    glGetQueryObjectuiv(query.id(), GL_QUERY_RESULT_AVAILABLE, &available);
    return available != 0;
}

GLuint64 answerTo(const Handle& query) {
    GLuint64 answer = 0;
    glGetQueryObjectui64v(query.id(), GL_QUERY_RESULT, &answer);
    return answer;
}

OcclusionQuery::OcclusionQuery(const std::function<void()>& drawing) {
    glBeginQuery(GL_ANY_SAMPLES_PASSED, handle_.id());
    drawing();
    glEndQuery(GL_ANY_SAMPLES_PASSED);
}

std::optional<bool> OcclusionQuery::passed() const {
    return isAnswered(handle_) ? std::optional(answerTo(handle_) != 0) : std::nullopt;
}

Readback::Readback(const Target& target)
    : count_(static_cast<size_t>(target.rect().area())), fence_(nullptr, glDeleteSync) {
    target.bind();
    glBindBuffer(GL_PIXEL_PACK_BUFFER, buffer_.id());
    glBufferData(GL_PIXEL_PACK_BUFFER, static_cast<GLsizeiptr>(count_ * sizeof(glm::vec4)), nullptr, GL_STREAM_READ);
    glReadPixels(0, 0, target.size().x, target.size().y, GL_RGBA, GL_FLOAT, nullptr);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    fence_.reset(glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0));
}

bool Readback::ready() const {
    return glClientWaitSync(fence_.get(), GL_SYNC_FLUSH_COMMANDS_BIT, 0) != GL_TIMEOUT_EXPIRED;
}

std::vector<glm::vec4> Readback::texels() const {
    std::vector<glm::vec4> all(count_);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, buffer_.id());
    glGetBufferSubData(GL_PIXEL_PACK_BUFFER, 0, static_cast<GLsizeiptr>(count_ * sizeof(glm::vec4)), all.data());
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    return all;
}

}  // namespace gl
