// Questions to the GPU whose answers are collected later, so that no frame waits for one.
#pragma once

#include "gl/target.hpp"

namespace gl {

bool isAnswered(const Handle& query);
/// It waits unless the query is answered.
GLuint64 answerTo(const Handle& query);

/// Whether any fragment of a draw passed the depth test.
class OcclusionQuery {
public:
    explicit OcclusionQuery(const std::function<void()>& drawing);
    /// Whether a fragment passed, or nothing until the draw is finished.
    std::optional<bool> passed() const;

private:
    Handle handle_{Object::Query};
};

/// A target's first attachment on its way to the CPU, through a pixel buffer.
class Readback {
public:
    explicit Readback(const Target& target);
    bool ready() const;
    /// The bottom row first. It waits unless `ready`.
    std::vector<glm::vec4> texels() const;

private:
    Handle buffer_{Object::Buffer};
    size_t count_;
    std::unique_ptr<std::remove_pointer_t<GLsync>, PFNGLDELETESYNCPROC> fence_;
};

}  // namespace gl
