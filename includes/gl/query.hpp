// Questions to the GPU whose answers are collected later, so that no frame waits for one.
#pragma once

#include <deque>

#include "gl/target.hpp"

namespace gl {

/// Whether any fragment of a draw passed the depth test.
class OcclusionQuery {
public:
    explicit OcclusionQuery(const std::function<void()>& drawing);
    /// Whether a fragment passed, or nothing until the draw is finished.
    std::optional<bool> passed() const;

private:
    Handle handle_{Object::Query};
};

/// Times draws by the GPU's own clock.
class GpuTimer {
public:
    using Report = std::function<void(double seconds)>;

    /// Notes when the GPU gets here. A later `poll` tells `report` the time since the mark before.
    void mark(Report report = {});
    void time(const std::function<void()>& drawing, Report report);
    /// Reports on the marks that the GPU has passed.
    void poll();
    /// Waits for all the marks, and reports on them.
    void wait();

private:
    struct Mark {
        Handle query;
        Report report;
    };

    void reportFirst();

    std::deque<Mark> marks_;
    GLuint64 lastNanoseconds_ = 0;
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
