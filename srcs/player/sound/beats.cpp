#include "player/sound/beats.hpp"

#include <numeric>

namespace player {

/// A box filter keeps what is below about 150 Hz. A beat is a rise in its level over that of the last tenth of a
/// second.
std::vector<float> beatsBefore(const show::Track& track, int64_t end, int count) {
    constexpr int kFilter = 128, kMemory = 4;
    constexpr float kQuiet = 0.03F;  // of the full scale
    const int blocks = count + kMemory;
    const std::vector<float> mono = track.monoBefore(end * kBeatBlock, int64_t{blocks} * kBeatBlock);
    std::vector<float> levels(blocks);
    for (int at = 0; at < blocks * kBeatBlock; at += kFilter) {
        const float sum = std::accumulate(mono.begin() + at, mono.begin() + at + kFilter, 0.F);
        levels[blocks - 1 - at / kBeatBlock] += std::abs(sum) / kBeatBlock;
    }

    std::vector<float> beats(count);
    for (int i = 0; i < count; ++i) {
        const float before = *std::max_element(levels.begin() + i + 1, levels.begin() + i + 1 + kMemory);
        beats[i] = std::clamp(2 * (levels[i] - 1.2F * before) / (levels[i] + kQuiet), 0.F, 1.F);
    }
    return beats;
}

}  // namespace player
