#include "app/desktop/window/audio_output.hpp"

#include "player/sound/sound_pass.hpp"

namespace app {

AudioOutput::AudioOutput(ViewerState& viewer, bool listen) : viewer_(viewer) {
    if (listen) viewer.frame.sound = input_.emplace().track();
}

AudioOutput::~AudioOutput() {
    if (device_) SDL_CloseAudioDevice(*device_);
}

void AudioOutput::open() {
    if (device_.value_or(0) == 0) device_ = openAudioDevice(false);
    if (device_ != 0U || viewer_.muted) return;
    core::warn({}, fmt::format("no audio device, so the works dance in silence ({})", SDL_GetError()));
    viewer_.tell("There is no audio device.");
    viewer_.muted = true;
}

/// Half a second is kept queued, which outlasts a slow frame. The queue starts again when it has drifted from the
/// clock.
void AudioOutput::update(const player::Works& works, bool running) {
    constexpr int64_t kAhead = show::kSampleRate / 2;
    constexpr int64_t kMostDrift = show::kSampleRate / 4;
    if (input_) input_->follow(viewer_.frame.time);
    const player::Frame frame = viewer_.shown();
    viewer_.hearsSoundPasses = !viewer_.soundPassesMuted && player::mixSoundPasses({}, 0, frame, works);
    const bool withTrack = !input_ && !viewer_.muted;
    if (withTrack || (viewer_.hearsSoundPasses && !device_)) open();
    const uint32_t device = device_.value_or(0);
    if (device == 0) return;

    const std::pair sources(running && withTrack && !frame.silenced, running && viewer_.hearsSoundPasses);
    const auto due = static_cast<int64_t>(frame.time * show::kSampleRate);
    int64_t queued = SDL_GetQueuedAudioSize(device) / 4;
    if (std::exchange(queuedSources_, sources) != sources || queued == 0 ||
        std::abs(next_ - queued - due) > kMostDrift) {
        SDL_ClearQueuedAudio(device);
        queued = 0;
        next_ = due;
    }
    const int64_t count = kAhead - queued;
    if (count <= 0 || (!sources.first && !sources.second)) return;
    std::vector<int16_t> samples =
        sources.first ? frame.track().excerpt(next_, count) : std::vector<int16_t>(2 * count);
    if (sources.second) player::mixSoundPasses(samples, next_, frame, works);
    SDL_QueueAudio(device, samples.data(), static_cast<uint32_t>(4 * count));
    next_ += count;
}

}  // namespace app
