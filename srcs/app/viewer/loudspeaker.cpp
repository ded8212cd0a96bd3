#include "app/viewer/loudspeaker.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include "render/canvas/sound_pass.hpp"

namespace app {

Loudspeaker::Loudspeaker(const Options& options, ViewerState& viewer) : viewer_(viewer) {
    if (options.listen) viewer.frame.sound = listener_.emplace().track();
}

void Loudspeaker::playTrack(bool running) {
    if (!player_ && !viewer_.muted && !player_.emplace(viewer_.frame.track()).works()) {
        base::warn({}, fmt::format("no audio device, so the works dance in silence ({})", SDL_GetError()));
        viewer_.tell("There is no audio device.");
        viewer_.muted = true;
        player_.reset();
    }
    if (player_) player_->follow(viewer_.frame.time, !viewer_.muted && !viewer_.frame.silenced && running);
}

void Loudspeaker::update(const render::Works& works, bool running) {
    if (listener_) {
        listener_->follow(viewer_.frame.time);
    } else {
        playTrack(running);
    }

    const render::Frame frame = viewer_.shown();
    viewer_.hearsVoices = !viewer_.voicesMuted && render::addVoices({}, 0, frame, works);
    if (!viewer_.hearsVoices || !running) {
        if (voices_) voices_->stop();
        return;
    }
    (voices_ ? *voices_ : voices_.emplace()).follow(frame.time, [&](int64_t first, int64_t count) {
        std::vector<int16_t> samples(2 * count);
        render::addVoices(samples, first, frame, works);
        return samples;
    });
}

}  // namespace app
