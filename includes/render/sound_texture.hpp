// The spectrum and the waveform as a texture, in Shadertoy's two rows.
#pragma once

#include <optional>

#include "audio/track.hpp"
#include "gl/texture.hpp"

namespace render {

class SoundTexture {
public:
    /// It is worked out again only for another track, or another sixtieth of a second.
    const gl::Texture& of(const audio::Track& track, double time);

private:
    std::optional<gl::Texture> texture_;
    std::pair<const audio::Track*, int64_t> shown_{};
};

}  // namespace render
