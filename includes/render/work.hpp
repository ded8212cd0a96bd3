// An exhibit as the renderer holds it: its programs, and whether they may be drawn yet.
#pragma once

#include "render/shot.hpp"

namespace render {

enum class Status { Pending, Ready, Failed };

class Work {
public:
    Work(const scene::Gallery& gallery, size_t index);

    const scene::Exhibit& exhibit() const { return gallery_.exhibits[index_]; }
    glsl::Kind kind() const { return exhibit().source.kind; }
    Status status() const { return status_; }
    const std::string& error() const { return error_; }
    Change change() const { return change_; }

    void markReady() { status_ = Status::Ready; }
    void fail(std::string error);

    /// Takes its clock and tuning from the frame, and notes what they change.
    void follow(const Frame& frame);

    /// Its code inside a pass of shaders/engine, compiled when first asked for, in use, and given the work's clock,
    /// parameters, bounds and light.
    const gl::Program& use(const std::string& vertex, const std::string& fragment);

private:
    const scene::Gallery& gallery_;
    size_t index_;
    Status status_ = Status::Pending;
    std::string error_;
    std::map<std::string, gl::Program> programs_;
    scene::Tuning tuning_;
    float time_ = 0;
    Change change_ = Change::None;
};

}  // namespace render
