#include <numbers>

#include "player/sound/linear_spectrum.hpp"
#include "player/sound/piece.hpp"
#include "studio/media/track_file.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

/// One second in the middle of that bin, and then one of silence.
show::Track tone(int bin, double amplitude) {
    show::Track track{std::vector<int16_t>(size_t{4} * show::kSampleRate)};
    for (size_t i = 0; i < track.samples.size() / 2; ++i)
        track.samples[i] = static_cast<int16_t>(std::lround(
            32768 * amplitude * std::sin(2 * std::numbers::pi * bin * static_cast<double>(i >> 1U) / 2048)));
    return track;
}

TEST(Spectrum, AToneHasItsBinAndItsDecibels) {
    // Blackman's window passes 0.42, and a real tone puts half in each side: 0.0021, or -53.6 dB.
    const player::Spectrum spectrum = player::Analyser(tone(100, 0.01)).at(55);
    EXPECT_NEAR(spectrum.levels[100], 255 * (100 - 53.56) / 70, 1);
    EXPECT_NEAR(spectrum.levels[101], 255 * (100 - 58.06) / 70, 1);
    EXPECT_EQ(spectrum.levels[110], 0);
}

TEST(Spectrum, FadesByAFifthEachStep) {
    const show::Track track = tone(100, 0.1);
    const int fall = player::Analyser(track).at(65).levels[100] - player::Analyser(track).at(75).levels[100];
    EXPECT_NEAR(fall, 10 * 1.938 * 255 / 70, 1.5);
}

TEST(Spectrum, TheWaveformRestsAtTheMiddleAndTheTrackLoops) {
    const show::Track track = tone(64, 0.5);
    EXPECT_THAT(player::Analyser(track).at(0).waveform, testing::Each(128));
    EXPECT_THAT(player::Analyser(track).at(100).waveform, testing::Each(128));
    EXPECT_NEAR(std::ranges::max(player::Analyser(track).at(150).waveform), 192, 1);
}

TEST(LinearSpectrum, IsSmoothedAndSummedOverTheLoops) {
    const show::Track track = tone(100, 0.25);
    player::LinearAnalyser analyser(track);
    EXPECT_NEAR(analyser.spectrum(30)[100], 0.5, 1e-3);
    EXPECT_NEAR(analyser.smoothed(80)[100] / analyser.smoothed(70)[100], std::pow(0.9, 10), 1e-4);
    EXPECT_NEAR(analyser.integrated(110)[100], 30, 0.1);
    EXPECT_NEAR(analyser.integrated(120 * 40 + 110)[100], 41 * 30 - 1024, 4);
    EXPECT_EQ(analyser.integrated(20), player::LinearAnalyser(track).integrated(20));
}

TEST(Piece, IsLoudEnoughAndNeverClips) {
    const auto [lowest, highest] = std::ranges::minmax(player::piece().samples);
    EXPECT_THAT(std::max<int>(highest, -lowest), testing::AllOf(testing::Gt(12000), testing::Lt(32000)));
}

TEST(Track, AnyRateOrFormatGivesTheSamePitch) {
    const Scratch scratch;
    for (const char* name : {"a.WAV", "-b:c.flac", "d.mp3"}) {
        run({"ffmpeg", "-f", "lavfi", "-i", "sine=2153.32:d=1:r=48000", "file:" + scratch / name});
        const auto levels = player::Analyser(studio::loadTrack(scratch / name)).at(50).levels;
        EXPECT_EQ(std::ranges::max_element(levels) - levels.begin(), 100) << name;
    }
}

TEST(Track, NamesWhatIsWrong) {
    const Scratch scratch;
    EXPECT_THAT(errorOf([&] { studio::loadTrack(scratch.write("a.wav", "RIFF")); }),
                HasSubstr("a.wav: error: not a readable WAV"));
    EXPECT_THAT(errorOf([&] { studio::loadTrack(scratch.write("a.ogg", "no")); }),
                HasSubstr("a.ogg: error: ffmpeg finds no sound"));
}

TEST(Spectrum, DoesNotDependOnWhatWasAskedBefore) {
    player::Analyser analyser(player::piece());
    for (const int step : {100, 101, 104, 90, 300, 3})
        EXPECT_EQ(analyser.at(step).levels, player::Analyser(player::piece()).at(step).levels) << step;
}

}  // namespace
}  // namespace tests
