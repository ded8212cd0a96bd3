#include "audio/player.hpp"

#include <SDL.h>

#include <cstring>

namespace audio {

Player::Player(const Track& track) : track_(track) {
    SDL_AudioSpec format{};
    format.freq = kSampleRate;
    format.format = AUDIO_S16SYS;
    format.channels = 2;
    format.samples = 1024;
    format.callback = fill;
    format.userdata = this;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) device_ = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
}

Player::~Player() {
    if (works()) SDL_CloseAudioDevice(device_);
}

void Player::follow(double time, bool playing) {
    constexpr int64_t kMostStraying = kSampleRate / 4;
    const auto due = static_cast<int64_t>(time * kSampleRate);
    if (!playing || std::abs(next_ - due) > kMostStraying) next_ = due;
    SDL_PauseAudioDevice(device_, playing ? 0 : 1);
}

void Player::fill(void* player, uint8_t* stream, int bytes) {
    Player& self = *static_cast<Player*>(player);
    const int count = bytes / 4;
    std::memcpy(stream, self.track_.excerpt(self.next_.fetch_add(count), count).data(), bytes);
}

}  // namespace audio
