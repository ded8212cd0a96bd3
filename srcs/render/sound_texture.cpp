#include "render/sound_texture.hpp"

#include "audio/spectrum.hpp"
#include "base/image.hpp"
#include "render/canvas_clock.hpp"

namespace render {

const gl::Texture& SoundTexture::of(const audio::Track& track, double time) {
    constexpr glm::ivec2 kSize{audio::kBins, 2};
    if (!texture_) texture_.emplace(gl::TextureOptions{.size = kSize, .sampling = {gl::Filter::Linear}});
    const std::pair wanted(&track, stepAt(time));
    if (std::exchange(shown_, wanted) == wanted) return *texture_;

    const audio::Spectrum spectrum = audio::spectrumAt(track, wanted.second);
    base::Image image(kSize, {0, 0, 0, 255});
    for (int i = 0; i < audio::kBins; ++i) {
        image.at(i, 0).r = spectrum.levels.at(i);
        image.at(i, 1).r = spectrum.waveform.at(i);
    }
    texture_->fill(image.pixels.data());
    return *texture_;
}

}  // namespace render
