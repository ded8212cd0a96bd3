// The first minute, and the panels' buttons that lead out of the window.
#include <csignal>

#include "studio/files/files.hpp"
#include "studio/media/image_file.hpp"
#include "support/desktop.hpp"
#include "support/reference.hpp"

namespace tests {
namespace {

class Welcome : public WindowTest {
protected:
    Welcome() { scratch_.write("ball.glsl", kSphere); }

    std::string file_ = scratch_.write("g.toml", R"(welcome = "Come in."
exhibit = [{source = "ball.glsl"}]
requirement = [{title = "Round", exhibit = "ball", view = "normal"}]
shot = [{exhibit = "ball", seconds = 600, path = [{eye = [-4, 0.0769, 0]}]}])");

    [[nodiscard]] bool appears() const {
        return eventually([](const core::Image& shown) { return meanLevel(shown) > 20 && shown.at(300, 150).r < 35; });
    }
};

TEST_F(Welcome, AMovementKeyDismissesIt) {
    open({file_});
    ASSERT_TRUE(appears());
    xdotool({"key", "c"});
    EXPECT_TRUE(comesToShow({file_}));
}

TEST_F(Welcome, ItStaysAwayFromAViewThatIsAskedFor) {
    open({file_, "--exhibit", "ball"});
    EXPECT_TRUE(comesToShow({file_}));
}

TEST_F(Welcome, ItLeadsToTheTour) {
    open({file_});
    ASSERT_TRUE(appears());
    click(240, 226);
    EXPECT_TRUE(comesToShow({file_, "--tour", "--time", "10"}));
}

TEST_F(Welcome, TheHintsKeepOffAPlacard) {
    const std::string file =
        scratch_.write("low.toml", R"(exhibit = [{source = "ball.glsl", position = [0, 1.5, 0], placard = [0, 3]}])");
    const auto showsHintsFrom = [&](const std::string& eye) {
        const Words view{file, "--eye", eye, "--target", "0,1.65,-9"};
        open(view);
        EXPECT_TRUE(comesToShow(view));
        const core::Image shown = screenshot(270);
        close();
        return largestBlockDifference(shown, studio::loadImage(scratch_ / "expected.png"), 16) > 30;
    };
    EXPECT_TRUE(showsHintsFrom("0,1.65,2.5"));
    EXPECT_FALSE(showsHintsFrom("0,1.65,4.3"));
}

/// The program is stopped meanwhile, so that the click and the moves before and after it come in one frame.
TEST_F(Welcome, AClickOnARowInASlowFrameIsTheRows) {
    open({file_});
    ASSERT_TRUE(appears());
    click(380, 226);
    xdotool({"mousemove", "20", "100", "sleep", "1"});
    const pid_t program = std::stoi(run({"pgrep", "-P", std::to_string(program_->id())}).out);  // `timeout`'s child
    const auto signal = [&](int number) { EXPECT_EQ(kill(program, number), 0); };
    signal(SIGSTOP);
    xdotool({"sleep", "0.2", "mousemove", "300", "52", "click", "1", "mousemove", "300", "30", "sleep", "0.2"});
    signal(SIGCONT);
    EXPECT_TRUE(waitFor([&] { return viewCommand().find("normal") != std::string::npos; }));
    xdotool({"key", "Tab", "sleep", "0.5", "mousemove_relative", "80", "0"});
    EXPECT_TRUE(comesToShow({file_, "--view", "normal"})) << "a captured mouse would have turned the view";
}

TEST_F(Welcome, TheSourcePanelOpensTheFileInTheEditor) {
    const std::string opener = scratch_.write("bin/xdg-open", "#!/bin/sh\nprintf %s \"$1\" > opened\n");
    std::filesystem::permissions(opener, std::filesystem::perms::owner_all);
    environment_.push_back(fmt::format("PATH={}:{}", scratch_ / "bin", std::getenv("PATH")));
    open({file_, "--exhibit", "ball"});
    ASSERT_TRUE(comesToShow({file_}));
    xdotool({"key", "e", "sleep", "1.5"});
    click(408, 60);
    click(60, 60);
    const std::string opened = scratch_ / "opened";
    ASSERT_TRUE(waitFor([&] { return std::filesystem::exists(opened) && std::filesystem::file_size(opened) > 0; }));
    EXPECT_THAT(studio::readText(opened, 1), testing::MatchesRegex("file:///.*%20.*/ball.glsl"));
}

}  // namespace
}  // namespace tests
