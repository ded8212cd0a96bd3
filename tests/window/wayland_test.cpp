// The window under a real Wayland compositor. Weston draws into the test's X server, where xdotool and xwd reach it.
#include <csignal>

#include "support/desktop.hpp"

namespace tests {
namespace {

class Wayland : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        if (!isInstalled("weston")) GTEST_SKIP() << "weston is not installed";
    }

    void TearDown() override {
        if (program_) close();
        if (compositor_) {
            compositor_->signal(SIGTERM);
            compositor_->wait();
        }
        WindowTest::TearDown();
    }

    /// Its desktop is magenta, which would shine through a window that is not opaque.
    void startCompositor(int scale) {
        const std::string settings = scratch_.write(
            "weston.ini", "[shell]\npanel-position=none\nstartup-animation=none\nbackground-color=0xffff00ff\n");
        compositor_.emplace(Words{"env", "DISPLAY=" + display_, "XDG_RUNTIME_DIR=" + scratch_ / "", "weston",
                                  "--backend=x11-backend.so", "--use-pixman", "--socket=wayland", "--idle-time=0",
                                  "--config=" + settings, "--log=" + scratch_ / "weston.log",
                                  "--width=" + std::to_string(480 / scale), "--height=" + std::to_string(270 / scale),
                                  "--scale=" + std::to_string(scale)});
        programsDisplay_ = scratch_ / "wayland";
        ASSERT_TRUE(comesToHave(kDesktop));
        environment_.insert(environment_.end(),
                            {"XDG_RUNTIME_DIR=" + scratch_ / "", "SDL_VIDEO_WAYLAND_ALLOW_LIBDECOR=0"});
    }

    /// The compositor draws the pointer into the screenshots, so it is put below the rows that are compared.
    void openBesidePointer(const Words& arguments) {
        open(arguments);
        xdotool({"mousemove", "460", "240"});
    }

    Words view(const Words& more = {}) const {
        Words words{cloud_, "--eye", "0,1.65,2", "--target", "0,1.65,-5"};
        words.insert(words.end(), more.begin(), more.end());
        return words;
    }

    static constexpr glm::ivec3 kDesktop{255, 0, 255};
    std::string cloud_ =
        scratch_.write("cloud.glsl", "Medium medium(vec3 p) { return Medium(vec3(1), vec3(0), vec3(0)); }");
    std::optional<studio::Process> compositor_;
};

TEST_F(Wayland, NothingShinesThroughTheWindow) {
    startCompositor(1);
    openBesidePointer(view());
    ASSERT_TRUE(comesToShow(view()));
    const core::Image before = screenshot();
    xdotool({"key", "h"});
    ASSERT_TRUE(comesToDifferFrom(before));
    for (const glm::ivec4 pixel : screenshot(270).pixels) ASSERT_LT(std::min(pixel.r, pixel.b) - pixel.g, 8);
}

TEST_F(Wayland, AScaleOfTwoDrawsEveryPixel) {
    startCompositor(2);
    openBesidePointer(view({"--size", "240x135"}));
    ASSERT_TRUE(eventually([](const core::Image& shown) { return shown.at(100, 150).g > 0; }));
    EXPECT_TRUE(waitFor([&] { return viewCommand().find("--size=480x270") != std::string::npos; }));
    const core::Image expected = rendered(view());
    EXPECT_TRUE(waitFor([&] { return meanDifference(screenshot(100), topOf(expected, 100)) < 2; }));
}

TEST_F(Wayland, FullScreenCoversTheDesktopAndGivesItBack) {
    startCompositor(1);
    openBesidePointer(view({"--size", "200x100"}));
    const auto desktopShare = [](const core::Image& shown) {
        return static_cast<double>(std::ranges::count(shown.pixels, glm::u8vec4(kDesktop, 255))) /
               static_cast<double>(shown.pixels.size());
    };
    ASSERT_TRUE(eventually([&](const core::Image& shown) { return desktopShare(shown) < 0.97; }));
    xdotool({"sleep", "1", "key", "F11"});
    EXPECT_TRUE(comesToShow(view()));
    xdotool({"key", "F11"});
    EXPECT_TRUE(eventually([&](const core::Image& shown) { return desktopShare(shown) > 0.5; }));
}

TEST_F(Wayland, TheCapturedMouseTurnsByAKnownAngle) {
    startCompositor(1);
    openBesidePointer(view());
    ASSERT_TRUE(comesToShow(view()));
    click(240, 100);
    xdotool({"mousemove", "340", "100", "sleep", "0.5"});
    EXPECT_TRUE(waitFor([&] { return std::abs(viewPoint("--target").x) > 0.01F; }));
    const glm::vec3 ahead = viewPoint("--target") - viewPoint("--eye");
    EXPECT_NEAR(std::atan2(ahead.x, -ahead.z), 0.22, 0.005);
}

}  // namespace
}  // namespace tests
