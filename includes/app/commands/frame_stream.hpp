// `render -o -`: one frame after another on stdout.
#pragma once

#include "app/options.hpp"
#include "gl/target.hpp"

namespace app {

class FrameStream {
public:
    /// Throws a usage error if stdout is a terminal.
    explicit FrameStream(const Options& options);

    void add(const gl::Target& picture, const render::Frame& frame);

private:
    const Options& options_;
    bool started_ = false;
};

}  // namespace app
