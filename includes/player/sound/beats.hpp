// Onset detection in the bass.
#pragma once

#include "show/track.hpp"

namespace player {

constexpr int kBeatBlock = 1024;  ///< samples

/// How strongly a beat starts, from 0 to 1, in each of the `count` blocks before block `end`. The latest comes first.
std::vector<float> beatsBefore(const show::Track& track, int64_t end, int count);

}  // namespace player
