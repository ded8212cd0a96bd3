// No shader takes the program down: endless loops, a stuck optimiser, and a driver that crashes.
#include <csignal>
#include <thread>

#include "studio/media/image_file.hpp"
#include "support/drivers.hpp"

namespace tests {
namespace {

class Trial : public testing::Test {
protected:
    studio::Process::Result render(Words arguments) const {
        arguments.insert(arguments.begin(), {"render", "--size", "160x90", "-o", picture_});
        return shaderpixel(arguments);
    }

    Scratch scratch_;
    std::string picture_ = scratch_ / "out.png";
};

/// Waits for it to have one.
int childOf(int parent) {
    for (int tries = 0; tries < 6000; ++tries) {
        if (const auto found = run({"pgrep", "-P", std::to_string(parent)}); found.status == 0)
            return std::stoi(found.out);
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    throw std::runtime_error("no child process appeared");
}

TEST_F(Trial, AnEndlessLoopIsNamedWithItsLine) {
    for (const auto& result :
         {shaderpixel({"check", input("endless-loop.frag")}), render({input("endless-loop.frag")})}) {
        EXPECT_EQ(result.status, 1);
        EXPECT_THAT(result.err, HasSubstr("endless-loop.frag:4: error: this loop does not end"));
        EXPECT_THAT(result.err, HasSubstr("i < 8.; i--)"));
    }
}

TEST_F(Trial, AMovingFrameLeavesMoreInTheDriversCache) {
    const auto cachedBy = [&](const std::string& cache, const Words& arguments) {
        const auto result = shaderpixelWith({"MESA_SHADER_CACHE_DIR=" + scratch_ / cache}, arguments);
        EXPECT_THAT(result.out, HasSubstr(R"("error":"")"));
        uintmax_t bytes = 0;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(scratch_ / cache))
            bytes += entry.is_regular_file() ? entry.file_size() : 0;
        return bytes;
    };
    const auto ball = scratch_.write("ball.glsl", kSphere);
    constexpr uintmax_t kTenPrograms = 50'000;  // bytes, at the least
    EXPECT_GT(cachedBy("more", {"try", "--moving-frame", ball}), cachedBy("plain", {"try", ball}) + kTenPrograms);
}

TEST_F(Trial, TheEndlessLoopIsToldFromThoseAroundAndWithinIt) {
    const auto file = scratch_.write("a.glsl", R"(float sdf(vec3 p) {
        for (int i = 0; i < 100; ++i)
            do {
                for (int j = 0; j < 50; ++j) p = sin(p.yzx);
            } while (p.x < 2.0);
        return p.x; })");
    EXPECT_THAT(shaderpixel({"check", file}).err, HasSubstr("a.glsl:3: error: this loop does not end"));
}

TEST_F(Trial, ALongLoopThatEndsPasses) {
    const auto file =
        scratch_.write("a.frag", "void mainImage(out vec4 c, vec2 p) { while (c.w++ < 3e4) c.x += sin(p.x + c.x); }");
    EXPECT_EQ(shaderpixel({"check", file}).out, "a: ok\n");
}

TEST_F(Trial, TheRestOfAGalleryIsDrawn) {
    const auto white = scratch_.write("white.frag", "void main() { gl_FragColor = vec4(1); }");
    const auto result = render({white, input("endless-loop.frag"), "--exhibit", "white", "--fov", "150"});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, HasSubstr("endless-loop.frag:4"));
    EXPECT_EQ(studio::loadImage(picture_).at(80, 45), glm::u8vec4(255));
}

TEST_F(Trial, AStuckOptimiserIsSwitchedOff) {
    const auto result = render({input("many-loops.frag"), "--solo", "--time-limit", "8"});
    ASSERT_EQ(result.status, 0) << result.err;
    const core::Image picture = studio::loadImage(picture_);
    EXPECT_GT(meanLevel(picture), 0.5);
    EXPECT_EQ(picture.at(80, 10), glm::u8vec4(0, 0, 0, 255));
}

TEST_F(Trial, ADriverThatIsTooOldIsNamedWithTheWayRoundIt) {
    if (!drawsWithMesa()) GTEST_SKIP() << "only Mesa can pretend to be old";
    Words words = commandLine({"check", input("own-names.frag")});
    words.insert(words.begin(), {"env", "MESA_GL_VERSION_OVERRIDE=2.1"});
    const auto result = run(words);
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, testing::ContainsRegex("has only OpenGL 2.1.* LIBGL_ALWAYS_SOFTWARE=1"));
}

TEST_F(Trial, TheTimeLimitIsNamed) {
    const auto result = shaderpixel({"check", input("many-loops.frag"), "--time-limit", "0.1"});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err,
                HasSubstr("many-loops.frag: error: the driver did not finish compiling and drawing it in 0.1 s"));
}

TEST_F(Trial, ACrashCostsOnlyThatWork) {
    studio::Process check(commandLine({"check", input("many-loops.frag"), input("own-names.frag")}));
    // Under `timeout` is the program, and under that its trial. AddressSanitizer would catch SIGSEGV or SIGBUS.
    kill(childOf(childOf(check.id())), SIGABRT);
    const auto result = check.wait();
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, HasSubstr("many-loops.frag: error: it crashed the OpenGL driver"));
    EXPECT_EQ(result.out, "own-names: ok\n");
}

}  // namespace
}  // namespace tests
