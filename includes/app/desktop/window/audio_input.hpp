// Live sound from SDL's capture device, as a track whose latest samples end at the clock's time.
#pragma once

#include "core/pinned.hpp"
#include "show/track.hpp"

namespace app {

class AudioInput : core::Pinned {
public:
    /// Opens the default capture device, or throws.
    AudioInput();
    ~AudioInput();

    /// Call it once a frame, before the track is read.
    void follow(double time);
    std::shared_ptr<const show::Track> track() const { return track_; }

private:
    std::shared_ptr<show::Track> track_;
    std::vector<int16_t> latest_;
    uint32_t device_ = 0;
};

/// Opens and starts SDL's default device, in the format of a show::Track. Returns 0 if there is none.
uint32_t openAudioDevice(bool capture);

}  // namespace app
