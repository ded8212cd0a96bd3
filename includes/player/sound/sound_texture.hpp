// The spectrum and the waveform as a texture, in Shadertoy's two rows.
#pragma once

#include "gl/texture.hpp"
#include "player/sound/spectrum.hpp"

namespace player {

class SoundTexture {
public:
    /// The texture is worked out again only for another track, or another sixtieth of a second.
    const gl::Texture& of(const show::Track& track, double time);

private:
    std::optional<gl::Texture> texture_;
    std::optional<Analyser> analyser_;
    int64_t shown_ = 0;
};

}  // namespace player
