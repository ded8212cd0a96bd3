// A still picture: the mean of jittered samples in linear light, tone-mapped once. A large one is drawn in tiles.
#pragma once

#include "render/post/accumulation_pass.hpp"
#include "render/post/tone_map_pass.hpp"

namespace render {

class Still {
public:
    /// Draws one sample of each pixel. `tilesFollow` marks the overview of a picture in tiles.
    using DrawSample = std::function<void(const SceneTarget& scene, bool tilesFollow)>;

    const gl::Target& draw(const Frame& frame, float bloom, const Progress& progress, const DrawSample& drawSample);
    /// Its linear light and its depth.
    const gl::Target& lastSample() const { return sample_; }

private:
    const gl::Target& mean(const View& view, int samples, const DrawSample& drawSample);
    const gl::Target& drawInTiles(const Frame& frame, float bloom, const Progress& progress,
                                  const DrawSample& drawSample);

    gl::Target sample_{{{gl::Format::Rgba16F}, {gl::Format::Depth}}};
    gl::Target whole_{{{gl::Format::Bgra8}}};
    AccumulationPass accumulation_;
    BloomPass bloom_;
    ToneMapPass toneMap_;
};

}  // namespace render
