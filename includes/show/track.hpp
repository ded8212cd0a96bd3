// A recording in memory. It loops.
#pragma once

#include "core/prelude.hpp"

namespace show {

constexpr int kSampleRate = 44100;

struct Track {
    std::vector<int16_t> samples;  ///< interleaved stereo; never empty
    bool live = false;             ///< its samples are replaced as the clock goes on, and it is never played

    int64_t length() const { return std::ssize(samples) / 2; }
    /// `count` stereo pairs, starting at pair `first`. Pairs at negative positions are silent.
    std::vector<int16_t> excerpt(int64_t first, int64_t count) const;
    /// The mean of both sides, from -1 to 1, of the `count` pairs before pair `end`.
    std::vector<float> monoBefore(int64_t end, int64_t count) const;
};

}  // namespace show
