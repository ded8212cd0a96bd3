// A still picture: the mean of samples over each pixel and over the lens, in linear light, tone-mapped once. A large
// one is drawn in tiles.
#pragma once

#include "player/post/bloom_pass.hpp"
#include "player/post/tone_map_pass.hpp"
#include "player/works/work.hpp"

namespace player {

class StillPass {
public:
    /// Draws one sample of each pixel.
    using DrawSample = std::function<void(const SceneTarget& scene, Tiling tiling)>;

    const gl::Target& draw(const Frame& frame, float bloom, const core::Progress& progress,
                           const DrawSample& drawSample);
    /// Finishes a whole picture whose light has come from elsewhere.
    const gl::Target& toneMap(const LinearPicture& linear, const Frame& frame, float bloom);
    /// Tone-maps a canvas's picture, as if it hung in the hall.
    const gl::Target& toneMapCanvas(const gl::Texture& picture, const Frame& frame);
    /// The last sample's linear light and depth.
    const gl::Target& lastSample() const { return sample_; }

private:
    LinearPicture mean(const View& view, const Frame& frame, const DrawSample& drawSample);
    const gl::Target& drawInTiles(const Frame& frame, float bloom, const core::Progress& progress,
                                  const DrawSample& drawSample);

    gl::Target sample_{{{gl::Format::Rgba16F}, {gl::Format::Depth}}};
    gl::Target whole_{{{gl::Format::Bgra8}}};
    gl::Target sum_{{{gl::Format::Rgba32F}}};
    gl::Target coverage_{{{gl::Format::R32F}}};
    BloomPass bloom_;
    ToneMapPass toneMap_;
};

}  // namespace player
