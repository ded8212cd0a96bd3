// The mean of a still's samples, in linear light.
#pragma once

#include "player/post/tone_map_pass.hpp"

namespace player {

class AccumulationPass {
public:
    /// Sample 0 starts afresh.
    void add(const gl::Target& sample, int number, int count, bool withCoverage);
    /// The mean, once all the samples are in.
    LinearPicture mean() const { return {sum_, coverage_[0]}; }

private:
    gl::Target sum_{{{gl::Format::Rgba32F}}};
    gl::Target coverage_{{{gl::Format::R32F}}};
};

}  // namespace player
