#include <sstream>

#include "studio/files/files.hpp"
#include "support/desktop.hpp"

namespace tests {
namespace {

class Walk : public WindowTest {
protected:
    /// Facing a ball on its plinth, from that far along the room.
    Words from(const std::string& z, const Words& more = {}) const {
        Words words{ball_, "--eye", "0,1.65," + z, "--target", "0,1.65,-5"};
        words.insert(words.end(), more.begin(), more.end());
        return words;
    }

    std::string ball_ =
        scratch_.write("ball.glsl", "#pragma foot -1, 0.6\nfloat sdf(vec3 p) { return length(p) - 0.4; }");
};

TEST_F(Walk, GoesUpToThePlinthAndIntoTheProxyBox) {
    open(from("2"));
    ASSERT_TRUE(comesToShow(from("2")));
    xdotool({"keydown", "w"});
    EXPECT_TRUE(comesToShow(from("0.583")));
    xdotool({"keyup", "w"});
}

TEST_F(Walk, CtrlQFollowsTheLetterOnAnAzertyKeyboard) {
    xdotool({"key", "shift"});  // the server takes on the scripted keyboard's layout at its first key
    ASSERT_EQ(run({"setxkbmap", "-display", display_, "fr"}).status, 0);
    open(from("2"));
    ASSERT_TRUE(comesToShow(from("2")));
    xdotool({"key", "ctrl+a", "sleep", "1"});
    EXPECT_EQ(program_->poll(), nullptr);
}

TEST_F(Walk, DraggingTurnsByAKnownAngle) {
    open(from("2", {"--drag-look", "--sensitivity", "2", "--invert-y"}));
    ASSERT_TRUE(comesToShow(from("2")));
    xdotool({"mousedown", "1", "sleep", "0.3", "mousemove", "340", "150", "sleep", "0.3", "mouseup", "1"});
    // 0.44 radians to the right, and 0.22 upwards.
    EXPECT_TRUE(comesToShow({ball_, "--eye", "0,1.65,2", "--target", "0.41567,1.86823,1.11706"}));
}

TEST_F(Walk, KeysTurnFlyAndCarryTheLight) {
    open(from("1.2"));
    ASSERT_TRUE(comesToShow(from("1.2")));
    xdotool({"key", "g", "key", "v", "key", "v"});
    EXPECT_TRUE(comesToShow(from("1.2", {"--light", "0.7,2.25,1", "--view", "diffuse"})));
    xdotool({"key", "g"});
    xdotool({"keydown", "l"});
    EXPECT_TRUE(waitFor([&] { return std::abs(viewPoint("--target").x) > 0.1F; }));
    EXPECT_TRUE(near(viewPoint("--eye"), {0, 1.65F, 1.2F}, 1e-3F));
    xdotool({"keyup", "l", "key", "f", "keydown", "space"});
    EXPECT_TRUE(waitFor([&] { return viewPoint("--eye").y > 2; }));
}

TEST_F(Walk, TheWishForSharpnessIsSavedAndComesBack) {
    for (const char* saved : {R"("sharp": true)", R"("sharp": false)"}) {
        open({scratch_.write("ball.glsl", kSphere), "--solo", "--quality", "auto"});
        ASSERT_TRUE(eventually([](const core::Image& shown) { return meanLevel(shown) > 0.5; }));
        xdotool({"key", "h", "sleep", "0.5"});
        click(24, 183);
        const auto file = scratch_ / "config/shaderpixel/settings.json";
        EXPECT_TRUE(waitFor([&] {
            return std::filesystem::exists(file) && studio::readText(file, 1).find(saved) != std::string::npos;
        }));
        close();
    }
}

TEST_F(Walk, FollowsAResize) {
    open(from("2", {"--size", "200x150"}));
    xdotool({"search", "--name", "ShaderPixel", "windowmove", "0", "0", "windowsize", "480", "270"});
    EXPECT_TRUE(comesToShow(from("2")));
}

TEST_F(Walk, TheRoomIsWalkableWhenAWorkFails) {
    scratch_.write("ball.glsl", "float sdf(vec3 p) {\n    return nonsense;\n}");
    messages_ = "ball.glsl:2: error:";
    open(from("2"));
    ASSERT_TRUE(eventually([](const core::Image& shown) { return meanLevel(shown) > 20; }));
    xdotool({"sleep", "1.5"});
    const core::Image before = screenshot();
    xdotool({"keydown", "a"});
    EXPECT_TRUE(comesToDifferFrom(before));
    EXPECT_TRUE(waitFor([&] { return viewPoint("--eye").x < -0.5F; }));
}

TEST_F(Walk, TheAutomaticQualitySettlesWhileTheCameraMoves) {
    open({scratch_.write("ball.glsl", kSphere), "--solo", "--census", "--paused", "--quality", "auto"});
    xdotool({"keydown", "l"});
    std::vector<float> spacings;
    const bool settled = waitFor([&] {
        spacings.clear();
        int steadySeconds = 0;
        std::istringstream words(printed());
        for (std::string word; words >> word;) {
            if (word == "spacing") words >> spacings.emplace_back();
            steadySeconds = word == "spacing" ? 0 : steadySeconds + (word == "census" ? 1 : 0);
        }
        return spacings.size() > 1 && steadySeconds >= 5;
    });
    xdotool({"keyup", "l"});
    ASSERT_TRUE(settled) << printed();
    EXPECT_LT(spacings.back(), spacings.front()) << "so small a window has time for more rays";
    EXPECT_LE(std::ranges::count(spacings, spacings.back()), 3) << "it must not pump";
}

}  // namespace
}  // namespace tests
