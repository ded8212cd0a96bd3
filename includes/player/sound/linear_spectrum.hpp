// The spectrum as Bonzomatic and ISF's hosts give it: plain magnitudes, without a window or decibels.
#pragma once

#include "player/sound/spectrum.hpp"

namespace player {

/// Each answer is for a step of a sixtieth of a second, and depends on that step alone.
class LinearAnalyser {
public:
    static constexpr size_t kBins = 1024;
    using Row = std::vector<float>;

    /// The track must outlive it.
    explicit LinearAnalyser(const show::Track& track) : track_(&track) {}

    const show::Track& track() const { return *track_; }
    /// The magnitudes from 0 Hz to half the sample rate. A tone of amplitude 1 reads 2.
    const Row& spectrum(int64_t step);
    /// An exponential moving average, which keeps 0.9 of the step before.
    Row smoothed(int64_t step);
    /// The sum over all steps so far, which starts again at 1024.
    Row integrated(int64_t step);
    /// The latest samples, with silence at 0.5.
    Row waveform(int64_t step) const;

private:
    void sumUpTo(int64_t step);

    const show::Track* track_;
    std::map<int64_t, Row> spectra_;  // of the latest steps
    std::vector<double> sums_ = std::vector<double>(kBins);
    int64_t summed_ = 0;                 // the last step in those
    std::vector<double> sumsOfOneLoop_;  // once they are needed
};

}  // namespace player
