#include "player/sound/spectrum.hpp"

#include <kissfft.hh>
#include <numbers>

namespace player {
namespace {

constexpr int kWindow = 2048;
constexpr float kKept = 0.8F;       // the smoothing constant: the share of a bin that the next step keeps
constexpr int kStepsSmoothed = 48;  // after this many steps, the loudest sound has decayed below -100 dB

using Samples = std::vector<float>;

Samples endingAt(const show::Track& track, int64_t step) {
    return track.monoBefore(step * (show::kSampleRate / 60), kWindow);
}

Samples blackman() {
    Samples window(kWindow);
    for (int i = 0; i < kWindow; ++i) {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(i) / kWindow;
        window[i] = 0.42F - 0.5F * std::cos(angle) + 0.08F * std::cos(2 * angle);
    }
    return window;
}

uint8_t byteOf(float level) { return static_cast<uint8_t>(std::clamp(level, 0.F, 255.F)); }

std::array<float, kBins> magnitudesOf(Samples samples) {
    static const Samples window = blackman();
    static const kissfft<float> plan(kWindow / 2, false);  // it takes the real samples in pairs
    std::ranges::transform(samples, window, samples.begin(), std::multiplies());
    std::array<std::complex<float>, kWindow / 2> bins{};
    plan.transform_real(samples.data(), bins.data());
    bins[0].imag(0);  // that place holds the Nyquist frequency's bin
    std::array<float, kBins> magnitudes{};
    for (int i = 0; i < kBins; ++i) magnitudes[i] = std::sqrt(std::norm(bins[i])) / kWindow;
    return magnitudes;
}

}  // namespace

Spectrum Analyser::at(int64_t step) {
    const int64_t first = std::max<int64_t>(step - kStepsSmoothed, 0);
    std::erase_if(magnitudes_, [&](const auto& entry) { return entry.first < first || entry.first > step; });
    std::array<float, kBins> smoothed{};
    for (int64_t heard = first; heard <= step; ++heard) {
        const auto [entry, isNew] = magnitudes_.try_emplace(heard);
        if (isNew) entry->second = magnitudesOf(endingAt(*track_, heard));
        for (int i = 0; i < kBins; ++i) smoothed[i] = glm::mix(entry->second[i], smoothed[i], kKept);
    }

    const Samples latest = endingAt(*track_, step);
    Spectrum spectrum{};
    for (int i = 0; i < kBins; ++i) {
        spectrum.levels[i] = byteOf(255 * (20 * std::log10(smoothed[i] + 1e-9F) + 100) / 70);
        spectrum.waveform[i] = byteOf(128 * (1 + latest[kWindow - kBins + i]));
    }
    return spectrum;
}

}  // namespace player
