// Plays sound that is made as it is needed, in step with the gallery's clock.
#pragma once

#include <functional>

#include "audio/track.hpp"

namespace audio {

class Stream {
public:
    /// `count` stereo pairs, starting at pair `first` of the clock.
    using Source = std::function<std::vector<int16_t>(int64_t first, int64_t count)>;

    Stream();
    Stream(const Stream&) = delete;
    Stream& operator=(const Stream&) = delete;
    ~Stream();

    /// Call it once a frame. It keeps a fraction of a second queued, and starts again at `time` when it has drifted
    /// from it.
    void follow(double time, const Source& source);
    void stop() const;

private:
    uint32_t device_ = 0;
    int64_t next_ = 0;
};

}  // namespace audio
