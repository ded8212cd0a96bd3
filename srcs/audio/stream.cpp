#include "audio/stream.hpp"

#include <SDL.h>

namespace audio {

Stream::Stream() {
    SDL_AudioSpec format{};
    format.freq = kSampleRate;
    format.format = AUDIO_S16SYS;
    format.channels = 2;
    format.samples = 1024;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) device_ = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
    if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
}

Stream::~Stream() {
    if (device_ != 0) SDL_CloseAudioDevice(device_);
}

void Stream::stop() const {
    if (device_ != 0) SDL_ClearQueuedAudio(device_);
}

void Stream::follow(double time, const Source& source) {
    constexpr int64_t kAhead = kSampleRate / 2;  // which outlasts a slow frame
    constexpr int64_t kMostStraying = kSampleRate / 4;
    if (device_ == 0) return;
    const auto due = static_cast<int64_t>(time * kSampleRate);
    const int64_t queued = SDL_GetQueuedAudioSize(device_) / 4;
    if (queued == 0 || std::abs(next_ - queued - due) > kMostStraying) {
        stop();
        next_ = due;
    }
    const int64_t count = kAhead - SDL_GetQueuedAudioSize(device_) / 4;
    if (count <= 0) return;
    SDL_QueueAudio(device_, source(next_, count).data(), static_cast<uint32_t>(4 * count));
    next_ += count;
}

}  // namespace audio
