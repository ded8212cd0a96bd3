// The program on Mesa's other drivers, and on what drivers do wrong.
#include "studio/media/image_file.hpp"
#include "support/drivers.hpp"

namespace tests {
namespace {

class Drivers : public testing::Test {
protected:
    void expectTheCheckToPass(const Driver& driver) const {
        if (!isAvailable(driver)) GTEST_SKIP() << driver.name << " is not installed";
        const auto result = shaderpixelWith(driver.environment, {"check", "--driver"});
        EXPECT_EQ(result.status, 0) << result.out;
        EXPECT_THAT(result.out, testing::AllOf(HasSubstr(driver.name), HasSubstr("This machine draws correctly.")));
    }

    Scratch scratch_;
    std::string picture_ = scratch_ / "a.png";
};

TEST_F(Drivers, TheUsualOnePassesItsCheck) { expectTheCheckToPass({"", {}}); }
TEST_F(Drivers, ZinkPassesItsCheck) { expectTheCheckToPass(zink(scratch_)); }
TEST_F(Drivers, SoftpipePassesItsCheck) { expectTheCheckToPass(softpipe()); }

TEST_F(Drivers, SoftpipeDrawsTheHallAtHighWithoutMultisampling) {
    if (!isAvailable(softpipe())) GTEST_SKIP() << "softpipe is not installed";
    const Words bench{
        "bench", scratch_.write("a.glsl", kSphere), "--size", "96x54", "--quality", "high", "--frames", "2", "-o",
        picture_};
    ASSERT_EQ(shaderpixel(bench).status, 0);
    const core::Image usual = studio::loadImage(picture_);
    const auto result = shaderpixelWith(softpipe().environment, bench);
    ASSERT_EQ(result.status, 0) << result.err;
    EXPECT_LT(meanDifference(studio::loadImage(picture_), usual), 6);
}

TEST_F(Drivers, AFirstDeviceWithoutOpenGl41IsPassedOver) {
    if (faultyDriver().empty()) GTEST_SKIP() << "only Linux has EGL's devices";
    const Words render{"render", scratch_.write("a.frag", painting("1, 0, 0")), "--solo", "--size", "8x8", "-o",
                       picture_};
    EXPECT_EQ(shaderpixelWith({faultyDriver(), "OLD_FIRST_DEVICE=1"}, render).err, "");
    EXPECT_EQ(shaderpixelWith({faultyDriver(), "OLD_FIRST_DEVICE=1", "SDL_HINT_EGL_DEVICE=0"}, render).status, 1);
}

TEST_F(Drivers, ACacheFromAnotherVectorWidthDoesNoHarm) {
    const Words render{"render", scratch_.write("a.glsl", kSphere), "--solo", "--size", "32x32", "-o", picture_};
    for (const char* width : {"LP_NATIVE_VECTOR_WIDTH=256", "LP_NATIVE_VECTOR_WIDTH=128"}) {
        const auto result = shaderpixelWith({width, "MESA_SHADER_CACHE_DIR=" + scratch_ / "cache"}, render);
        EXPECT_EQ(result.status, 0) << width << result.err;
    }
}

/// Mesa 22's llvmpipe cuts them, and Mesa 26's does not.
TEST_F(Drivers, APictureWhoseLoopsWereCutShortEndsWithStatus1) {
    if (!isAvailable({"llvmpipe", {}})) GTEST_SKIP() << "only llvmpipe cuts loops short";
    const std::string file = scratch_.write("a.frag",
                                            "void mainImage(out vec4 c, vec2 p) { c = vec4(0);"
                                            " for (int i = 0; i < 300; i++) for (int j = 0; j < 300; j++) c += 1e-5 * "
                                            "step(-2.0, sin(p.x * float(i + j))); }");
    const auto result = shaderpixel({"render", file, "--solo", "--size", "8x8", "-o", picture_});
    const bool isWrong = std::abs(studio::loadImage(picture_).at(4, 4).r - 0.9 * 255) > 2;
    EXPECT_EQ(result.status, isWrong ? 1 : 0);
    EXPECT_EQ(result.err.find("a.frag: error: its loops take more than the 65,000 rounds") != std::string::npos,
              isWrong);
    EXPECT_EQ(shaderpixel({"check", file}).status, 0) << "it is right on a GPU";
}

}  // namespace
}  // namespace tests
