// What a shader hears at one moment, in Shadertoy's layout. It depends on the time alone.
#pragma once

#include <array>

#include "audio/track.hpp"

namespace audio {

constexpr int kBins = 512;

struct Spectrum {
    std::array<uint8_t, kBins> levels;    ///< from 0 Hz to a quarter of the sample rate; -100 to -30 dB
    std::array<uint8_t, kBins> waveform;  ///< silence is 128
};

/// After so many sixtieths of a second.
Spectrum spectrumAt(const Track& track, int64_t step);

}  // namespace audio
