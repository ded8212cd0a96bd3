#include <regex>

#include "studio/files/files.hpp"
#include "studio/media/image_file.hpp"
#include "support/desktop.hpp"

namespace tests {
namespace {

class Inspect : public WindowTest {
protected:
    /// F3's.
    std::string command() const {
        xdotool({"key", "F3", "sleep", "1"});
        return run({"timeout", "20", "xclip", "-display", display_, "-selection", "clipboard", "-o"}).out;
    }

    glm::vec3 eye() const {
        const std::string line = command();
        std::smatch match;
        if (!std::regex_search(line, match, std::regex("--eye=([^,]+),([^,]+),([^ ]+)")))
            throw std::runtime_error(line);
        return {std::stof(match[1]), std::stof(match[2]), std::stof(match[3])};
    }

    std::string ball_ = scratch_.write("it's a ball.glsl", kSphere);
    std::string grey_ =
        scratch_.write("grey.frag", "// mine\nuniform float level = 0.2;  // [0, 1] Level\n" + painting("vec3(level)"));
    glm::vec3 centre_{0, 1.6F, 0};  // of the ball, whose radius is 0.52 m
};

TEST_F(Inspect, OrbitsZoomsAndReturns) {
    open({ball_});
    ASSERT_TRUE(comesToShow({ball_}));
    xdotool({"key", "e", "key", "e", "sleep", "1.5"});
    const glm::vec3 before = eye() - centre_;
    xdotool({"mousedown", "1", "sleep", "0.3", "mousemove", "340", "100", "sleep", "0.3", "mouseup", "1"});
    const glm::vec3 after = eye() - centre_;
    EXPECT_NEAR(glm::length(after), glm::length(before), 0.01);
    EXPECT_NEAR(std::atan2(before.x, before.z) - std::atan2(after.x, after.z), 0.55, 0.01);

    xdotool({"click", "--repeat", "70", "--delay", "20", "4", "keydown", "w", "sleep", "2", "keyup", "w"});
    EXPECT_THAT(glm::distance(eye(), centre_) - 0.52F, testing::AllOf(testing::Gt(0), testing::Lt(0.001)));
    xdotool({"key", "Escape"});
    EXPECT_TRUE(comesToShow({ball_}));
}

TEST_F(Inspect, TheCopiedCommandAndTheScreenshotShowTheView) {
    scratch_.write("shaderpixel-001.png", "mine");
    messages_ = "shaderpixel-002.png";
    open({ball_, "--post", "tube", "--paused"});
    ASSERT_TRUE(comesToShow({ball_, "--post", "tube"}));
    xdotool({"key", "g", "key", "g", "key", "e", "sleep", "1.5"});
    click(200, 123);  // the radius has no range, so it is dragged
    xdotool(
        {"mousedown", "1", "sleep", "0.4", "mousemove", "180", "123", "sleep", "0.4", "mouseup", "1", "sleep", "0.4"});
    const std::string line = command();
    EXPECT_THAT(line, testing::AllOf(HasSubstr(".radius=0.6"), HasSubstr("--light")));
    xdotool({"key", "F2"});
    ASSERT_EQ(run({"env", "-C", scratch_ / "", "sh", "-c", line}).status, 0) << line;
    ASSERT_TRUE(waitFor([&] { return std::filesystem::exists(scratch_ / "shaderpixel-002.png"); }));
    EXPECT_LT(
        meanDifference(studio::loadImage(scratch_ / "shaderpixel-002.png"), studio::loadImage(scratch_ / "view.png")),
        2);
    EXPECT_EQ(studio::readText(scratch_ / "shaderpixel-001.png", 1), "mine");
    unsaved_ = true;
}

TEST_F(Inspect, ALooseCanvasIsSavedInAGalleryFileThatIsOfferedNextTime) {
    const std::string code = studio::readText(grey_, 1);
    open({grey_});
    ASSERT_TRUE(comesToShow({grey_}));
    xdotool({"key", "e"});
    ASSERT_TRUE(comesToHave({51, 51, 51}, {2, 2}));
    click(288, 123);  // the slider's end
    ASSERT_TRUE(comesToHave({255, 255, 255}));
    click(303, 123);  // the dot that marks it
    ASSERT_TRUE(comesToHave({51, 51, 51}));
    click(288, 123);
    click(308, 60);  // Save
    ASSERT_TRUE(waitFor([&] { return studio::isFile(scratch_ / "gallery.toml"); }));
    xdotool({"key", "equal", "key", "equal", "sleep", "0.5"});
    close();
    EXPECT_THAT(studio::readText(scratch_ / "gallery.toml", 1), HasSubstr("params = { level = 1 }"));
    EXPECT_THAT(studio::readText(scratch_ / "config/shaderpixel/settings.json", 1), testing::Not(HasSubstr("level")));

    open({grey_});
    xdotool({"sleep", "1"});
    click(240, 125);  // Open it
    EXPECT_TRUE(comesToShow({scratch_ / "gallery.toml", "--fov", "45"}));
    EXPECT_EQ(studio::readText(grey_, 1), code);
}

TEST_F(Inspect, ABuiltInWorksTuningIsSavedInTheSettings) {
    open({"--exhibit", "mandelbox", "--solo", "--set", "mandelbox.scale=-2"});
    xdotool({"key", "ctrl+s"});
    const std::string settings = scratch_ / "config/shaderpixel/settings.json";
    ASSERT_TRUE(waitFor([&] { return studio::isFile(settings); }));
    EXPECT_THAT(studio::readText(settings, 1), HasSubstr("scale"));
    EXPECT_FALSE(studio::isFile(scratch_ / "show.toml"));
}

TEST_F(Inspect, AValueCanBeTypedInAndCtrlQStillAsks) {
    open({grey_, "--solo"});
    ASSERT_TRUE(comesToHave({51, 51, 51}));
    xdotool({"key", "e", "sleep", "1", "keydown", "ctrl"});
    click(240, 123);
    xdotool({"keyup", "ctrl", "sleep", "0.5", "type", "--delay", "200", "0.8"});
    EXPECT_TRUE(comesToHave({204, 204, 204}));
    unsaved_ = true;
}

TEST_F(Inspect, ScrubbingSetsTheClockAndTheSourceOpens) {
    open({scratch_.write("clock.frag", painting("0, 1, iTime / 60.")), "--solo"});
    xdotool({"key", "e", "sleep", "1"});
    click(345, 123);  // the middle of the clock's slider
    EXPECT_TRUE(comesToHave({0, 255, 128}));
    click(408, 60);
    EXPECT_TRUE(eventually([](const core::Image& shown) { return shown.at(100, 150).g < 60; }));
}

TEST_F(Inspect, TheListJumpsToAWork) {
    open({grey_, ball_});
    ASSERT_TRUE(comesToShow({grey_, ball_}));
    xdotool({"key", "b", "sleep", "1"});
    click(60, 79);
    EXPECT_TRUE(comesToShow({grey_, ball_, "--exhibit", "it's a ball"}));
}

TEST_F(Inspect, NotSavedIsShownOverThePanel) {
    open({grey_, "--solo"});
    ASSERT_TRUE(comesToShow({grey_, "--solo"}));
    scratch_.write("config/shaderpixel", "a file where the folder belongs");
    // The help's button is gold, and the message covers much of it.
    const auto goldShown = [&] {
        const auto isGold = [](glm::u8vec4 pixel) { return pixel.r > pixel.b + 25; };
        return std::ranges::count_if(screenshot(270).pixels, isGold);
    };
    xdotool({"key", "h"});
    ASSERT_TRUE(waitFor([&] { return goldShown() > 8000; }));
    xdotool({"key", "minus"});
    EXPECT_TRUE(waitFor([&] { return goldShown() < 6000; }));
    messages_ = "Not saved.";
}

TEST_F(Inspect, SettingsThatCannotBeReadAreNeverWrittenOver) {
    const std::string file = scratch_.write("config/shaderpixel/settings.json", R"({"format": 2, "fov": 30})");
    messages_ = "settings.json: error: its format is not 1";
    open({grey_});
    xdotool({"key", "equal"});
    EXPECT_TRUE(comesToShow({grey_, "--fov", "50"}));
    EXPECT_EQ(studio::readText(file, 1), R"({"format": 2, "fov": 30})");
}

}  // namespace
}  // namespace tests
