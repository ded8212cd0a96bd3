// `render -o -`: one frame after another on stdout.
#pragma once

#include "gl/target.hpp"
#include "studio/film/film_options.hpp"

namespace studio {

class FrameStream {
public:
    FrameStream(StreamFormat format, double fps);

    void add(const gl::Target& picture, const Still& frame);

private:
    StreamFormat format_;
    double fps_;
    bool started_ = false;
};

}  // namespace studio
