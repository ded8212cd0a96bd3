// The mean of a still's samples, in linear light.
#pragma once

#include "gl/target.hpp"

namespace render {

class AccumulationPass {
public:
    /// Sample 0 starts afresh. Returns the mean, once all `count` samples are in.
    const gl::Target& add(const gl::Target& sample, int number, int count);

private:
    gl::Target sum_{{{gl::Format::Rgba32F}}};
};

}  // namespace render
