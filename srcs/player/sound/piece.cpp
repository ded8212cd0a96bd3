#include "player/sound/piece.hpp"

#include <numbers>
#include <random>

namespace player {
namespace {

constexpr int kStep = show::kSampleRate / 7;  // a sixteenth note, at 105 beats a minute
constexpr int kPieceSteps = 8 * 16;
constexpr float kTurn = 2 * std::numbers::pi_v<float>;

using Sound = std::vector<float>;

/// Samples `wave`, a function of seconds, and fades both ends so that they do not click.
template <typename Wave>
Sound sampled(float seconds, Wave wave) {
    Sound sound(static_cast<size_t>(seconds * show::kSampleRate));
    for (size_t i = 0; i < sound.size(); ++i) {
        const float time = static_cast<float>(i) / show::kSampleRate;
        sound[i] = wave(time) * std::min({1.F, time / 0.003F, (seconds - time) / 0.03F});
    }
    return sound;
}

/// A MIDI note's angular frequency, in radians a second.
float speedOf(int note) { return kTurn * 440 * std::exp2(static_cast<float>(note - 69) / 12); }

Sound bell(int note) {
    return sampled(0.7F, [speed = speedOf(note)](float t) {
        const float fading = std::exp(-7 * t);
        return fading * std::sin(speed * t + 1.6F * fading * fading * std::sin(4 * speed * t));
    });
}

Sound bass(int note) {
    return sampled(0.38F, [speed = speedOf(note)](float t) {
        return std::exp(-5 * t) * std::sin(speed * t + 0.9F * std::sin(speed * t));
    });
}

Sound swell(int note) {
    constexpr float kSeconds = 2.2F;
    return sampled(kSeconds, [speed = speedOf(note)](float t) { return t * (kSeconds - t) * std::sin(speed * t); });
}

Sound kick() {
    return sampled(0.3F,
                   [](float t) { return std::exp(-14 * t) * std::sin(kTurn * (48 * t - 3 * std::exp(-35 * t))); });
}

/// A decaying burst of high-pass filtered white noise.
Sound brush(float seconds, float thinness) {
    return sampled(seconds, [=, noise = std::minstd_rand(), last = 0.F](float t) mutable {
        const float before = std::exchange(last, static_cast<float>(noise() % 2001) / 1000 - 1);
        return std::exp(-5 * t / seconds) * (last - thinness * before);
    });
}

show::Track compose() {
    constexpr std::array<std::array<int, 4>, 4> kChords{
        {{38, 62, 65, 69}, {34, 62, 65, 70}, {41, 60, 65, 69}, {36, 60, 64, 67}}};
    constexpr std::array kTune{74, 0, 0,  77, 0,  0, 81, 0,  79, 0, 77, 0, 0, 0,  74, 0, 77, 0, 0,  74, 0, 0,
                               70, 0, 0,  0,  74, 0, 77, 0,  0,  0, 81, 0, 0, 84, 0,  0, 81, 0, 77, 0,  0, 0,
                               72, 0, 77, 0,  79, 0, 0,  76, 0,  0, 72, 0, 0, 0,  76, 0, 79, 0, 0,  0};
    std::vector<float> mix(size_t{2} * kStep * kPieceSteps);
    const auto play = [&](int step, const Sound& sound, float left, float right) {
        size_t at = size_t{2} * kStep * (step % kPieceSteps);
        for (const float sample : sound) {
            mix[at] += left * sample;
            mix[at + 1] += right * sample;
            at = at + 2 == mix.size() ? 0 : at + 2;
        }
    };

    const Sound drum = kick();
    const Sound snare = brush(0.2F, -0.3F);
    const Sound hat = brush(0.06F, 1);
    for (int step = 0; step < kPieceSteps; ++step) {
        const auto& chord = kChords.at(step / 16 % 4);
        const int beat = step % 16;
        const bool secondHalf = step >= kPieceSteps / 2;
        if (beat == 0 || beat == 10 || (secondHalf && beat == 7)) play(step, drum, 0.4F, 0.4F);
        if (beat % 8 == 4) play(step, snare, 0.09F, 0.08F);
        if (beat % 4 == 2 || (secondHalf && beat % 4 == 3)) play(step, hat, 0.025F, 0.04F);
        if (beat == 0 || beat == 6 || beat == 10) play(step, bass(chord[0] + (beat == 6 ? 12 : 0)), 0.17F, 0.17F);
        for (int voice = 1; voice < 4 && beat == 0; ++voice) play(step, swell(chord.at(voice)), 0.016F, 0.016F);
        if (const int note = kTune.at(step % kTune.size()); note != 0) {
            const Sound ring = bell(note + (secondHalf && beat % 8 == 6 ? 12 : 0));
            play(step, ring, 0.13F, 0.1F);
            play(step + 3, ring, 0.005F, 0.035F);
        }
    }

    show::Track track{std::vector<int16_t>(mix.size())};
    std::ranges::transform(mix, track.samples.begin(),
                           [](float sample) { return static_cast<int16_t>(32767 * std::clamp(sample, -1.F, 1.F)); });
    return track;
}

}  // namespace

const show::Track& piece() {
    static const show::Track track = compose();
    return track;
}

}  // namespace player
