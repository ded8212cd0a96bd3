// Live sound from SDL's capture device, as a track whose latest samples end at the clock's time.
#pragma once

#include <memory>

#include "audio/track.hpp"

namespace audio {

class Listener {
public:
    /// Opens the default capture device, or throws.
    Listener();
    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;
    ~Listener();

    /// Call it once a frame, before the track is read.
    void follow(double time);
    std::shared_ptr<const Track> track() const { return track_; }

private:
    std::shared_ptr<Track> track_;
    std::vector<int16_t> latest_;
    uint32_t device_ = 0;
};

}  // namespace audio
