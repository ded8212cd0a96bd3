#include <csignal>
#include <nlohmann/json.hpp>
#include <thread>

#include "studio/files/files.hpp"
#include "studio/media/image_file.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

class Commands : public testing::Test {
protected:
    Scratch scratch_;
    std::string ball_ = scratch_.write("ball.glsl", kSphere);
    std::string out_ = scratch_ / "out.PNG";
};

void expectRefusal(const Words& arguments, int status, const std::string& cause) {
    const auto result = shaderpixel(arguments);
    EXPECT_EQ(result.status, status) << result.err;
    EXPECT_THAT(result.err, HasSubstr(cause));
    EXPECT_EQ(std::ranges::count(result.err, '\n'), 1) << result.err;
    EXPECT_EQ(result.out, "");
}

TEST_F(Commands, HelpAndVersionGoToStdout) {
    EXPECT_THAT(shaderpixel({"--version"}).out, testing::StartsWith("shaderpixel "));
    for (const std::string command : {"render", "check", "list", "bench", "new"}) {
        EXPECT_THAT(shaderpixel({"--help"}).out, HasSubstr("\n  " + command + " "));
        const auto result = shaderpixel({command, "--help"});
        EXPECT_EQ(result.status, 0);
        EXPECT_THAT(result.out, HasSubstr("shaderpixel " + command));
    }
}

TEST_F(Commands, BadUsageExitsWithTwoAndOneLine) {
    expectRefusal({"render"}, 2, "--output");
    expectRefusal({"list", "--colour"}, 2, "--colour");
    expectRefusal({"render", "-o", out_, "--size", "0x5"}, 2, "--size");
    expectRefusal({"render", "-o", out_, "--eye", "1,nan,3"}, 2, "--eye");
    expectRefusal({"render", "-o", out_, "--view", "xray"}, 2, "normal");
}

TEST_F(Commands, BadInputExitsWithOneAndOneLine) {
    expectRefusal({"check", "nowhere.glsl"}, 1, "nowhere.glsl: error: no such file");
    expectRefusal({"render", "-o", out_, "--exhibit", "mandelbux"}, 1, "did you mean \"mandelbox\"");
    expectRefusal({"render", ball_, "--solo", "--size", "8x8", "-o", scratch_ / "no/out.png"}, 1, "cannot write");
    expectRefusal({ball_}, 1, "shaderpixel render");
}

TEST_F(Commands, AnOldDriverGetsOneLine) {
    if (!drawsWithMesa()) GTEST_SKIP() << "only Mesa can pretend to be old";
    Words words = commandLine({"check", ball_});
    words.insert(words.begin(), {"env", "MESA_GL_VERSION_OVERRIDE=3.3"});
    const auto result = run(words);
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, testing::MatchesRegex("shaderpixel: error: OpenGL 4.1 is not available[^\n]*\n"));
}

TEST_F(Commands, ACompileErrorNamesTheLineInsideAnInclude) {
    scratch_.write("part.glsl", "// A part.\nfloat part(vec3 p) {\n    return length(q);\n}\n");
    const auto work = scratch_.write("work.glsl", "#include \"part.glsl\"\nfloat sdf(vec3 p) { return part(p); }");
    const auto result = shaderpixel({"check", work, ball_});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, HasSubstr("part.glsl:3: error:"));
    EXPECT_THAT(result.err, HasSubstr("return length(q);"));
    EXPECT_EQ(result.out, "ball: ok\n");
}

TEST_F(Commands, RenderIsAPureFunctionOfItsArgumentsFromAnyFolder) {
    const Words arguments{"render", "--exhibit", "mandelbox", "--size", "97x55", "--samples", "2", "-o", out_};
    ASSERT_EQ(shaderpixel(arguments).status, 0);
    const core::Image first = studio::loadImage(out_);
    EXPECT_EQ(first.size, glm::ivec2(97, 55));
    EXPECT_GT(meanLevel(first), 30);
    Words elsewhere = commandLine(arguments);
    std::ranges::copy(inFolder(scratch_ / ""), std::inserter(elsewhere, elsewhere.begin()));
    ASSERT_EQ(run(elsewhere).status, 0);
    EXPECT_EQ(meanDifference(first, studio::loadImage(out_)), 0);
}

TEST_F(Commands, EachViewIsADifferentPicture) {
    std::set<std::string> pictures;
    for (const char* view : {"lit", "diffuse", "specular", "ao", "shadow", "depth", "steps", "boxes", "normal"}) {
        ASSERT_EQ(shaderpixel({"render", ball_, "--solo", "--size", "60x36", "--view", view, "-o", out_}).status, 0);
        pictures.insert(studio::readBytes(out_, 1));
    }
    EXPECT_EQ(pictures.size(), 9U);
}

TEST_F(Commands, ListAndBenchPrintJson) {
    const auto listed = nlohmann::json::parse(shaderpixel({"list", ball_, "--json"}).out);
    EXPECT_EQ(listed[0]["name"], "ball");
    EXPECT_EQ(listed[0]["kind"], "solid");
    EXPECT_EQ(listed[0]["params"][0]["value"], 0.8);
    const auto timed =
        nlohmann::json::parse(shaderpixel({"bench", ball_, "--size", "60x36", "--frames", "3", "--json"}).out);
    EXPECT_EQ(timed["frames"], 3);
    EXPECT_EQ(timed.at("times_ms").size(), 3U);
    EXPECT_GT(timed["median_ms"], 0);
    EXPECT_GE(timed["p95_ms"], timed["median_ms"]);
    EXPECT_TRUE(timed["shares"].contains("ball"));
}

TEST_F(Commands, CtrlCStopsALongRenderAndLeavesNoFile) {
    studio::Process process(commandLine({"render", ball_, "--samples", "4096", "-o", out_}));
    std::this_thread::sleep_for(std::chrono::seconds(1));
    process.signal(SIGINT);
    EXPECT_EQ(process.wait().status, 128 + SIGINT);
    EXPECT_FALSE(std::filesystem::exists(out_));
}

}  // namespace
}  // namespace tests
