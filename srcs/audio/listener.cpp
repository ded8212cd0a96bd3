#include "audio/listener.hpp"

#include <SDL.h>

#include <algorithm>

#include "base/error.hpp"

namespace audio {
namespace {

constexpr int64_t kKept = int64_t{3} * kSampleRate;  // pairs of samples; more than any analyser looks back

}  // namespace

Listener::Listener()
    : track_(std::make_shared<Track>(Track{std::vector<int16_t>(2 * kKept), true})), latest_(2 * kKept) {
    SDL_AudioSpec format{};
    format.freq = kSampleRate;
    format.format = AUDIO_S16SYS;
    format.channels = 2;
    format.samples = 512;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) device_ = SDL_OpenAudioDevice(nullptr, 1, &format, nullptr, 0);
    if (device_ == 0) throw base::Error(std::string("--listen finds no microphone or other input: ") + SDL_GetError());
    SDL_PauseAudioDevice(device_, 0);
}

Listener::~Listener() { SDL_CloseAudioDevice(device_); }

void Listener::follow(double time) {
    const size_t held = latest_.size();
    const uint32_t bytes = SDL_GetQueuedAudioSize(device_) / 4 * 4;
    latest_.resize(held + bytes / 2);
    latest_.resize(held + SDL_DequeueAudio(device_, latest_.data() + held, bytes) / 2);
    latest_.erase(latest_.begin(), latest_.end() - 2 * kKept);
    // The track loops, so it is turned until its end lies at the clock's sample.
    const int64_t end = static_cast<int64_t>(time * kSampleRate) % kKept;
    std::ranges::rotate_copy(latest_, latest_.end() - 2 * end, track_->samples.begin());
}

}  // namespace audio
