#include "player/sound/sound_texture.hpp"

#include "core/image.hpp"
#include "player/works/canvas/canvas_clock.hpp"

namespace player {

const gl::Texture& SoundTexture::of(const show::Track& track, double time) {
    constexpr glm::ivec2 kSize{kBins, 2};
    if (!texture_) texture_.emplace(gl::TextureOptions{.size = kSize, .sampling = {gl::Filter::Linear}});
    if (!analyser_ || &analyser_->track() != &track) {
        analyser_.emplace(track);
    } else if (shown_ == stepAt(time)) {
        return *texture_;
    }

    shown_ = stepAt(time);
    const Spectrum spectrum = analyser_->at(shown_);
    core::Image image(kSize, {0, 0, 0, 255});
    for (int i = 0; i < kBins; ++i) {
        image.at(i, 0).r = spectrum.levels.at(i);
        image.at(i, 1).r = spectrum.waveform.at(i);
    }
    texture_->fill(image.pixels.data());
    return *texture_;
}

}  // namespace player
