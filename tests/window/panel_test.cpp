// The side panels and the dive, in a window that is wide enough to show a work beside them.
#include <regex>
#include "support/desktop.hpp"

namespace tests {
namespace {

class SidePanel : public WindowTest {
protected:
    SidePanel() { size_ = "960x540"; }

    /// The panel leaves 616 of the window's 960 columns.
    static constexpr float kFreeMiddle = 308;

    /// The middle of the pixels that are pure green, as no part of the hall or the panels is.
    static glm::vec2 middleOfGreen(const core::Image& shown) {
        glm::vec3 sum(0);
        for (int y = 0; y < shown.size.y; ++y) {
            for (int x = 0; x < shown.size.x; ++x) {
                const glm::ivec3 pixel = shown.at(x, y);
                if (pixel.g > 180 && pixel.g > pixel.r + 90) sum += glm::vec3(x, y, 1);
            }
        }
        return glm::vec2(sum) / std::max(sum.z, 1.F);
    }

    [[nodiscard]] bool greenComesTo(glm::vec2 middle) const {
        return waitFor([&] { return glm::distance(middleOfGreen(screenshot(540)), middle) < 3; });
    }

    std::string ball_ = scratch_.write(
        "ball.glsl",
        std::string(kSphere) + "Material material(vec3 p) { return Material(vec3(0), 1.0, 0.0, vec3(0, 0.8, 0)); }");
    std::string canvas_ = scratch_.write("blue.frag", painting("0, 0, 1"));
};

TEST_F(SidePanel, OneClickShowsACanvasAsASolidAndBack) {
    open({scratch_.write("ball.frag", "float map(vec3 p) { return length(p) - 3.0; }\n" + painting("0, 0, 1")),
          "--solo", "--quality", "low"});
    ASSERT_TRUE(comesToHave({0, 0, 255}));
    xdotool({"key", "e"});
    ASSERT_TRUE(waitFor([&] { return viewCommand().find("--size=616x540") != std::string::npos; }));
    click(790, 118);
    EXPECT_TRUE(waitFor([&] { return screenshot(540).at(308, 270).r > 100 && screenshot(540).at(20, 200).b == 0; }));
    EXPECT_THAT(viewCommand(), HasSubstr("--as=ball=solid"));
    click(790, 118);
    EXPECT_TRUE(comesToHave({0, 0, 255}));
}

TEST_F(SidePanel, AWorkIsFramedBesideItAndKeysGoToTheOthers) {
    open({ball_, canvas_, "--exhibit", "ball", "--quality", "low"});
    ASSERT_TRUE(waitFor([&] { return middleOfGreen(screenshot(540)).x > 0; }));
    xdotool({"key", "e"});
    EXPECT_TRUE(greenComesTo({kFreeMiddle, 270}));
    EXPECT_THAT(viewCommand(), HasSubstr("--shift=0.179"));
    xdotool({"key", "bracketright"});
    EXPECT_TRUE(waitFor([&] { return viewCommand().find("--size=616x540") != std::string::npos; }));
    EXPECT_TRUE(comesToHave({0, 0, 255}, {612, 100}));
    xdotool({"key", "Page_Up", "key", "e"});
    EXPECT_TRUE(greenComesTo({480, 270}));
}

TEST_F(SidePanel, ADoubleClickDivesAndQFliesBackOut) {
    open({ball_, "--solo", "--eye", "0,0,3", "--quality", "low"});
    ASSERT_TRUE(greenComesTo({480, 270}));
    const auto comesToBe = [&](double height) {
        return waitFor([&] { return std::abs((glm::length(viewPoint("--eye")) - 0.8) / height - 1) < 0.03; });
    };
    for (const double height : {0.22, 0.022, 0.0022}) {
        xdotool({"mousemove", "480", "270", "sleep", "0.6", "click", "--repeat", "2", "--delay", "40", "1"});
        EXPECT_TRUE(comesToBe(height)) << height;
    }
    // The read-out is a dark panel in the corner of a picture that is otherwise all green.
    EXPECT_TRUE(
        eventually([](const core::Image& shown) { return shown.at(18, 40).g < 60 && shown.at(600, 40).g > 150; }));
    xdotool({"key", "q"});
    EXPECT_TRUE(waitFor([&] { return glm::length(viewPoint("--eye")) > 3.4; }));
}

TEST_F(SidePanel, HowItIsMadeDrawsTheRayThatThePointerAims) {
    open({ball_, "--solo", "--eye", "0,0,3.5", "--quality", "low"});
    ASSERT_TRUE(greenComesTo({480, 270}));
    xdotool({"key", "e", "sleep", "1"});
    click(652, 186);
    EXPECT_THAT(viewCommand(), HasSubstr("--slice=ball=z,0 "));
    // The ray comes from the upper left, and its red end is on the rim of the cut: 0.8 of 3.5 away, at 519 pixels to 1.
    xdotool({"mousemove", "308", "270"});
    const int aside = static_cast<int>(519 * 0.8 / 3.5 / std::sqrt(2));
    EXPECT_TRUE(comesToHave({255, 70, 50}, {308 - aside, 270 - aside}));
}

/// A panel that had to scroll would reach down to the window's margin.
TEST_F(SidePanel, EveryRequirementFitsWithoutScrolling) {
    open({"--quality", "low", "--paused"});
    const auto reachesDownTo = [&](int row) {
        const core::Image shown = screenshot(540);
        // The panel's margin is one even, dark colour.
        for (int y = 30; y < row; ++y) {
            if (shown.at(634, y).r > 34) return false;
        }
        return true;
    };
    ASSERT_TRUE(waitFor([&] { return !reachesDownTo(300); })) << "the window is black until the hall has compiled";
    xdotool({"key", "Tab"});
    ASSERT_TRUE(waitFor([&] { return reachesDownTo(300); }));
    click(800, 52);
    xdotool({"mousemove", "790", "33"});  // "Tick it and go on"
    // That view is light behind the panel, and each row starts in another.
    const auto showsOcclusion = [&] { return std::regex_search(viewCommand(), std::regex("--view[= ]ao")); };
    for (int row = 1; row <= 12; ++row) {
        ASSERT_TRUE(waitFor(std::not_fn(showsOcclusion))) << row;
        ASSERT_TRUE(waitFor([&] {
            xdotool({"key", "v"});
            return showsOcclusion();
        }));
        EXPECT_TRUE(waitFor([&] { return reachesDownTo(150) && !reachesDownTo(520); })) << row;
        xdotool({"click", "1"});
    }
}

}  // namespace
}  // namespace tests
