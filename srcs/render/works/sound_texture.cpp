#include "render/works/sound_texture.hpp"

#include "base/media/image.hpp"
#include "render/canvas/canvas_clock.hpp"

namespace render {

const gl::Texture& SoundTexture::of(const audio::Track& track, double time) {
    constexpr glm::ivec2 kSize{audio::kBins, 2};
    if (!texture_) texture_.emplace(gl::TextureOptions{.size = kSize, .sampling = {gl::Filter::Linear}});
    if (!analyser_ || &analyser_->track() != &track) {
        analyser_.emplace(track);
    } else if (shown_ == stepAt(time)) {
        return *texture_;
    }

    shown_ = stepAt(time);
    const audio::Spectrum spectrum = analyser_->at(shown_);
    base::Image image(kSize, {0, 0, 0, 255});
    for (int i = 0; i < audio::kBins; ++i) {
        image.at(i, 0).r = spectrum.levels.at(i);
        image.at(i, 1).r = spectrum.waveform.at(i);
    }
    texture_->fill(image.pixels.data());
    return *texture_;
}

}  // namespace render
