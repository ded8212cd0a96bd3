#include "player/sound/linear_spectrum.hpp"

#include <kissfft.hh>

namespace player {
namespace {

constexpr int kSamplesInAStep = show::kSampleRate / 60;
constexpr int kStepsHeard = 128;  // after these, a millionth of a sound is left in the average

}  // namespace

const LinearAnalyser::Row& LinearAnalyser::spectrum(int64_t step) {
    static const kissfft<float> plan(kBins, false);  // it takes the real samples in pairs
    if (const auto found = spectra_.find(step); found != spectra_.end()) return found->second;
    std::erase_if(spectra_, [&](const auto& entry) { return std::abs(entry.first - step) > kStepsHeard; });
    std::vector<std::complex<float>> bins(kBins);
    plan.transform_real(track_->monoBefore(step * kSamplesInAStep, 2 * kBins).data(), bins.data());
    bins[0].imag(0);  // that place holds the Nyquist frequency's bin
    Row& row = spectra_[step] = Row(kBins);
    std::ranges::transform(bins, row.begin(),
                           [](std::complex<float> bin) { return 2 * std::sqrt(std::norm(bin)) / kBins; });
    return row;
}

LinearAnalyser::Row LinearAnalyser::smoothed(int64_t step) {
    Row average(kBins);
    for (int64_t heard = std::max<int64_t>(step - kStepsHeard, 0); heard <= step; ++heard)
        std::ranges::transform(average, spectrum(heard), average.begin(),
                               [](float old, float now) { return 0.9F * old + 0.1F * now; });
    return average;
}

void LinearAnalyser::sumUpTo(int64_t step) {
    if (step < summed_) std::ranges::fill(sums_, summed_ = 0);
    while (summed_ < step) std::ranges::transform(sums_, spectrum(++summed_), sums_.begin(), std::plus());
}

/// A recording's later loops are taken to sum as its first did. Of live sound, only what is still held is summed.
LinearAnalyser::Row LinearAnalyser::integrated(int64_t step) {
    constexpr double kWrap = 1024;
    const int64_t period = std::max<int64_t>(track_->length() / kSamplesInAStep, 1);
    const int64_t loops = track_->live ? 0 : step / period;
    if (track_->live) summed_ = std::clamp<int64_t>(summed_, step - 60, step);
    if (loops > 0 && sumsOfOneLoop_.empty()) {
        sumUpTo(period);
        sumsOfOneLoop_ = sums_;
    }
    sumUpTo(step - loops * period);
    Row row(kBins);
    for (size_t i = 0; i < kBins; ++i)
        row[i] = static_cast<float>(
            std::fmod(sums_[i] + (loops > 0 ? static_cast<double>(loops) * sumsOfOneLoop_[i] : 0), kWrap));
    return row;
}

LinearAnalyser::Row LinearAnalyser::waveform(int64_t step) const {
    Row row = track_->monoBefore(step * kSamplesInAStep, kBins);
    for (float& sample : row) sample = (sample + 1) / 2;
    return row;
}

}  // namespace player
