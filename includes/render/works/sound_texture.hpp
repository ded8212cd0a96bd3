// The spectrum and the waveform as a texture, in Shadertoy's two rows.
#pragma once

#include <optional>

#include "audio/spectrum.hpp"
#include "gl/texture.hpp"

namespace render {

class SoundTexture {
public:
    /// It is worked out again only for another track, or another sixtieth of a second.
    const gl::Texture& of(const audio::Track& track, double time);

private:
    std::optional<gl::Texture> texture_;
    std::optional<audio::Analyser> analyser_;
    int64_t shown_ = 0;
};

}  // namespace render
