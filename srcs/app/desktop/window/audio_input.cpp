#include "app/desktop/window/audio_input.hpp"

#include <SDL.h>

#include "core/error.hpp"

namespace app {
namespace {

constexpr int64_t kKept = int64_t{3} * show::kSampleRate;  // pairs of samples; more than any analyser looks back

}  // namespace

AudioInput::AudioInput()
    : track_(std::make_shared<show::Track>(show::Track{std::vector<int16_t>(2 * kKept), true})), latest_(2 * kKept) {
    device_ = openAudioDevice(true);
    if (device_ == 0) throw core::Error(std::string("--listen finds no microphone or other input: ") + SDL_GetError());
}

AudioInput::~AudioInput() { SDL_CloseAudioDevice(device_); }

void AudioInput::follow(double time) {
    const size_t held = latest_.size();
    const uint32_t bytes = SDL_GetQueuedAudioSize(device_) / 4 * 4;
    latest_.resize(held + bytes / 2);
    latest_.resize(held + SDL_DequeueAudio(device_, latest_.data() + held, bytes) / 2);
    latest_.erase(latest_.begin(), latest_.end() - 2 * kKept);
    // The track loops, so it is turned until its end lies at the clock's sample.
    const int64_t end = static_cast<int64_t>(time * show::kSampleRate) % kKept;
    std::ranges::rotate_copy(latest_, latest_.end() - 2 * end, track_->samples.begin());
}

uint32_t openAudioDevice(bool capture) {
    SDL_AudioSpec format{};
    format.freq = show::kSampleRate;
    format.format = AUDIO_S16SYS;
    format.channels = 2;
    format.samples = capture ? 512 : 1024;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return 0;
    const uint32_t device = SDL_OpenAudioDevice(nullptr, capture ? 1 : 0, &format, nullptr, 0);
    if (device != 0) SDL_PauseAudioDevice(device, 0);
    return device;
}

}  // namespace app
