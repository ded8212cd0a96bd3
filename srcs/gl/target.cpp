#include "gl/target.hpp"

#include "core/error.hpp"
#include "gl/caps.hpp"
#include "gl/state.hpp"

namespace gl {

bool Target::resize(glm::ivec2 size) {
    if (size == size_ && handle_) return false;
    allocate(size);
    size_ = size;
    return true;
}

void Target::reserve(glm::ivec2 size, bool mayShrink) {
    constexpr int kGrain = 32;
    const glm::ivec2 rounded = (size / kGrain + 1) * kGrain + 4;
    const bool wasteful = mayShrink && Rect{{}, held_}.area() > 3 * Rect{{}, rounded}.area();
    if (wasteful || glm::any(glm::greaterThan(size, held_))) allocate(mayShrink ? rounded : glm::max(rounded, held_));
    size_ = size;
}

void Target::release() {
    handle_.reset();
    textures_.clear();
    renderbuffers_.clear();
    size_ = held_ = {};
}

void Target::allocate(glm::ivec2 size) {
    release();
    held_ = size;
    handle_.emplace(Object::Framebuffer);
    bind();
    for (GLenum colour = GL_COLOR_ATTACHMENT0; const auto& [format, sampling, samples] : attachments_) {
        const GLenum point = format == Format::Depth ? GL_DEPTH_ATTACHMENT : colour++;
        if (samples > 0 && caps().multisampling == Multisampling::Renderbuffers) {
            const GLuint buffer = renderbuffers_.emplace_back(Object::Renderbuffer).id();
            glBindRenderbuffer(GL_RENDERBUFFER, buffer);
            glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, storageOf(format), size.x, size.y);
            glFramebufferRenderbuffer(GL_FRAMEBUFFER, point, GL_RENDERBUFFER, buffer);
            continue;
        }
        const Texture& texture = textures_.emplace_back(
            TextureOptions{.size = size, .format = format, .sampling = sampling, .samples = samples});
        glFramebufferTexture2D(GL_FRAMEBUFFER, point, texture.shape(), texture.id(), 0);
    }
    drawInto();
    glReadBuffer(format() == Format::Depth ? GL_NONE : GL_COLOR_ATTACHMENT0);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        release();
        throw core::Error(fmt::format("OpenGL cannot draw {}x{} pixels here; try a smaller size", size.x, size.y));
    }
    clear();
}

void Target::bind() const { glBindFramebuffer(GL_FRAMEBUFFER, id()); }

void Target::drawInto(size_t count) const {
    std::vector<GLenum> colours;
    for (const Attachment& attachment : attachments_) {
        if (attachment.format != Format::Depth && colours.size() < count)
            colours.push_back(GL_COLOR_ATTACHMENT0 + colours.size());
    }
    if (colours.empty()) colours.push_back(GL_NONE);
    glDrawBuffers(static_cast<GLsizei>(colours.size()), colours.data());
}

void Target::clear(glm::vec4 colour, std::optional<Rect> part) const {
    bind();
    apply({.depth = Depth::TestAndWrite, .scissor = part});
    glClearColor(colour.r, colour.g, colour.b, colour.a);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void Target::copy(GLuint destination, const Rect& part, GLbitfield what, glm::ivec2 shift) const {
    apply({.depth = Depth::TestAndWrite});
    glBindFramebuffer(GL_READ_FRAMEBUFFER, id());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, destination);
    const auto [low, high] = part;
    glBlitFramebuffer(low.x, low.y, high.x, high.y, low.x + shift.x, low.y + shift.y, high.x + shift.x,
                      high.y + shift.y, what, GL_NEAREST);
}

void Target::copyColourTo(const Target& other, const Rect& part, glm::ivec2 shift) const {
    copy(other.id(), part, GL_COLOR_BUFFER_BIT, shift);
}

void Target::copyColourAndDepthTo(const Target& other, const Rect& part) const {
    copy(other.id(), part, GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void Target::copyDepthTo(const Target& other, const Rect& part) const { copy(other.id(), part, GL_DEPTH_BUFFER_BIT); }

void Target::copyToWindow() const { copy(0, rect(), GL_COLOR_BUFFER_BIT); }

void Target::read(GLenum channels, GLenum type, void* pixels) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, id());
    glReadPixels(0, 0, size().x, size().y, channels, type, pixels);
}

core::Image Target::readImage() const {
    core::Image image(size());
    read(GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    image.flip();
    return image;
}

std::vector<glm::vec4> Target::readFloats(int attachment) const {
    std::vector<glm::vec4> values(static_cast<size_t>(size().x) * size().y);
    bind();
    glReadBuffer(GL_COLOR_ATTACHMENT0 + attachment);
    read(GL_RGBA, GL_FLOAT, values.data());
    glReadBuffer(GL_COLOR_ATTACHMENT0);
    return values;
}

std::vector<float> Target::readDepths() const {
    std::vector<float> depths(static_cast<size_t>(size().x) * size().y);
    read(GL_DEPTH_COMPONENT, GL_FLOAT, depths.data());
    return depths;
}

}  // namespace gl
