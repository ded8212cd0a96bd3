// The built-in canvases, and the buffers that a canvas feeds on.
#include "support/rig.hpp"

namespace tests {
namespace {

using Patterns = GpuTest;

Words builtIn(const std::string& name, const Words& more = {}) {
    Words words{studio::dataFolder() / "shaders/exhibits" / (name + ".glsl"), "--solo"};
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

core::Image pictureAt(Rig& rig, double time) {
    rig.frame.time = time;
    return rig.still();
}

double changeBetween(Rig& rig, double first, double second) {
    const core::Image before = pictureAt(rig, first);
    return meanDifference(before, pictureAt(rig, second));
}

/// Two slides make a cycle. The picture moves during each, and does not jump where one hands over to the next.
void expectSeamlessLoop(Rig& rig, double cycle) {
    for (const double handover : {cycle / 2, cycle}) {
        EXPECT_LT(changeBetween(rig, handover - 0.01, handover + 0.01), 0.1);
        EXPECT_GT(changeBetween(rig, handover - cycle / 4, handover), 5);
    }
    EXPECT_LT(changeBetween(rig, 0.375, 0.375 + cycle), 0.1);
    EXPECT_LT(changeBetween(rig, 0.375, 86400.375), 0.1);
}

TEST_F(Patterns, TilesLoopInTwoSecondsWithoutAJump) {
    Rig rig(builtIn("tiles"));
    expectSeamlessLoop(rig, 2);
}

TEST_F(Patterns, SplitTilesLoopInFourSecondsWithoutAJump) {
    Rig rig(builtIn("tiles", {"--set", "tiles.split=1"}));
    expectSeamlessLoop(rig, 4);
}

TEST_F(Patterns, TheShieldMovesAndIsTheSameADayLater) {
    Rig rig(builtIn("hexagons"));
    EXPECT_GT(changeBetween(rig, 0, 1), 5);
    EXPECT_LT(changeBetween(rig, 119.999, 120), 0.5);
    EXPECT_LT(changeBetween(rig, 1, 86401), 1);
}

TEST_F(Patterns, EachStageOfTheHexagonsIsAnotherPicture) {
    std::vector<core::Image> stages;
    for (const std::string stage : {"0", "1", "2", "3"}) {
        const core::Image picture = Rig(builtIn("hexagons", {"--set", "hexagons.stage=" + stage})).still();
        for (const core::Image& earlier : stages) EXPECT_GT(meanDifference(picture, earlier), 10) << stage;
        stages.push_back(picture);
    }
}

TEST_F(Patterns, TheFilmShowsEachSceneAtItsTime) {
    struct Cue {
        double worldTime;
        std::string scene;
        double pinnedTime;
    };
    Rig film(builtIn("sequence"));
    for (const Cue& cue : {Cue{31, "3", 1}, Cue{9.5, "1", 1.5}, Cue{13, "2", 2}, Cue{29.5, "0", 7.5}}) {
        Rig pinned(builtIn("sequence", {"--set", "sequence.pinned=" + cue.scene}));
        const core::Image expected = pictureAt(pinned, cue.pinnedTime);
        EXPECT_LT(meanDifference(pictureAt(film, cue.worldTime), expected), 0.1) << cue.scene;
        EXPECT_GT(meanDifference(pictureAt(film, cue.worldTime + 4), expected), 10) << cue.scene;
    }
}

double shareOfGold(const core::Image& image) {
    const auto golden = std::ranges::count_if(image.pixels, [](glm::u8vec4 pixel) { return pixel.r > pixel.g + 10; });
    return static_cast<double>(golden) / static_cast<double>(image.pixels.size());
}

TEST_F(Patterns, TheReactionGrowsFromItsSeed) {
    Rig rig(builtIn("reaction"));
    const double seed = shareOfGold(pictureAt(rig, 0));
    EXPECT_GT(seed, 0.01);
    const double young = shareOfGold(pictureAt(rig, 1));
    EXPECT_GT(young, 1.5 * seed);
    EXPECT_GT(shareOfGold(pictureAt(rig, 3)), 1.3 * young);
}

TEST_F(Patterns, TheReactionFadesIntoItsRestart) {
    // A narrow picture has a narrow buffer, so a whole period is quick to play.
    Rig rig(builtIn("reaction"));
    rig.frame.size = {20, 90};
    const core::Image seed = pictureAt(rig, 0);
    const core::Image young = pictureAt(rig, 0.5);
    EXPECT_GT(meanDifference(pictureAt(rig, 17), seed), 10);
    EXPECT_LT(meanDifference(pictureAt(rig, 19.99), seed), 0.5);
    EXPECT_EQ(meanDifference(pictureAt(rig, 20), seed), 0);
    EXPECT_EQ(meanDifference(pictureAt(rig, 86400.5), young), 0);
}

constexpr const char* kCounter = R"(
#pragma channel 0 count
void count(out vec4 total, in vec2 pixel) { total = texelFetch(iChannel0, ivec2(pixel), 0) + 1.0; }
void mainImage(out vec4 colour, in vec2 pixel) {
    colour = vec4(texelFetch(iChannel0, ivec2(0), 0).r, iFrame, iChannelResolution[0].y, 255) / 255.0;
})";

glm::vec3 levelsAt(Rig& rig, double time) { return pictureAt(rig, time).at(0, 0); }

TEST_F(Patterns, ABufferCountsSixtyFramesASecondWhateverWasDrawnBefore) {
    Rig rig({scratch_.write("counter.glsl", std::string("#pragma buffer count") + kCounter), "--solo"});
    EXPECT_TRUE(near(levelsAt(rig, 0), {1, 0, 90}, 0.5F));
    EXPECT_TRUE(near(levelsAt(rig, 1), {61, 60, 90}, 0.5F));
    EXPECT_TRUE(near(levelsAt(rig, 1), {61, 60, 90}, 0.5F));
    EXPECT_TRUE(near(levelsAt(rig, 0.5), {31, 30, 90}, 0.5F));
}

TEST_F(Patterns, ABufferHasItsOwnRowsRoundsAndPeriod) {
    const std::string pragmas = "#pragma buffer count rows 4 rounds 3\n#pragma period 1";
    Rig rig({scratch_.write("counter.glsl", pragmas + kCounter), "--solo"});
    EXPECT_TRUE(near(levelsAt(rig, 0.5), {93, 30, 4}, 0.5F));
    EXPECT_TRUE(near(levelsAt(rig, 1), {3, 0, 4}, 0.5F));
    EXPECT_TRUE(near(levelsAt(rig, 7.25), {48, 15, 4}, 0.5F));
}

TEST_F(Patterns, ABufferSeesThisFrameOfEarlierBuffersAndTheLastFrameOfLaterOnes) {
    const char* code = R"(
#pragma buffer first
#pragma buffer second
#pragma channel 0 first
#pragma channel 1 second
float read(sampler2D channel) { return texelFetch(channel, ivec2(0), 0).r; }
void first(out vec4 value, in vec2 pixel) { value = vec4(read(iChannel1) + 1.0); }
void second(out vec4 value, in vec2 pixel) { value = vec4(2.0 * read(iChannel0)); }
void mainImage(out vec4 colour, in vec2 pixel) { colour = vec4(read(iChannel0), read(iChannel1), 0, 255) / 255.0; })";
    Rig rig({scratch_.write("pair.glsl", code), "--solo"});
    EXPECT_TRUE(near(levelsAt(rig, 0), {1, 2, 0}, 0.5F));
    EXPECT_TRUE(near(levelsAt(rig, 1.0 / 60), {3, 6, 0}, 0.5F));
    EXPECT_TRUE(near(levelsAt(rig, 4.0 / 60), {31, 62, 0}, 0.5F));
}

}  // namespace
}  // namespace tests
