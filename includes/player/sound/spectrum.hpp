// What a shader hears at one moment, in Shadertoy's layout. It depends on the time alone.
#pragma once

#include "show/track.hpp"

namespace player {

constexpr int kBins = 512;

struct Spectrum {
    std::array<uint8_t, kBins> levels;    ///< from 0 Hz to a quarter of the sample rate; -100 to -30 dB
    std::array<uint8_t, kBins> waveform;  ///< silence is 128
};

/// Smooths the spectrum over time, by an exponential moving average. It caches the FFTs of the latest steps.
class Analyser {
public:
    /// The track must outlive it.
    explicit Analyser(const show::Track& track) : track_(&track) {}

    const show::Track& track() const { return *track_; }
    /// `step` counts sixtieths of a second.
    Spectrum at(int64_t step);

private:
    const show::Track* track_;
    std::map<int64_t, std::array<float, kBins>> magnitudes_;
};

}  // namespace player
