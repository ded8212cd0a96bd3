// The mean of a still's samples, in linear light.
#pragma once

#include "render/post/tone_map_pass.hpp"

namespace render {

class AccumulationPass {
public:
    /// Sample 0 starts afresh.
    void add(const gl::Target& sample, int number, int count, bool withCoverage);
    /// Once all the samples are in.
    LinearPicture mean() const { return {sum_, coverage_[0]}; }

private:
    gl::Target sum_{{{gl::Format::Rgba32F}}};
    gl::Target coverage_{{{gl::Format::R32F}}};
};

}  // namespace render
