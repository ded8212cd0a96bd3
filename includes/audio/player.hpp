// Plays a track through SDL, in step with the gallery's clock.
#pragma once

#include <atomic>

#include "audio/track.hpp"

namespace audio {

class Player {
public:
    /// The track must outlive it.
    explicit Player(const Track& track);
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;
    ~Player();

    /// False without an audio device.
    bool works() const { return device_ != 0; }
    /// Call it once a frame. Playback seeks to `time` when it has drifted from it.
    void follow(double time, bool playing);

private:
    static void fill(void* player, uint8_t* stream, int bytes);

    const Track& track_;
    std::atomic<int64_t> next_ = 0;
    uint32_t device_ = 0;
};

}  // namespace audio
