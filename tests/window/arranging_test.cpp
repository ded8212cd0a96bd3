// The arranging mode and the kiosk, in the real window.
#include "studio/import/collection.hpp"
#include "studio/layout/layout.hpp"
#include "support/desktop.hpp"

namespace tests {
namespace {

class Arranging : public WindowTest {
protected:
    Arranging() {
        size_ = "960x540";
        scratch_.write("show/ball.glsl",
                       std::string(kSphere) +
                           "Material material(vec3 p) { return Material(vec3(0), 1.0, 0.0, vec3(0, 0.8, 0)); }");
        scratch_.write("show/blue.frag", painting("0, 0, 1"));
    }

    /// The camera is level at the entrance, with 519 pixels to a unit of slope. Its middle is shifted to 308.
    static glm::ivec2 pixelOf(glm::vec3 point) {
        return glm::round(glm::vec2(308, 270) + 519.F * glm::vec2(point.x, 1.65F - point.y) / (5.3F - point.z));
    }

    void arrange(const std::string& path, glm::vec3 ball = {0, 1.5F, 0}) {
        open({path, "--eye=0,1.65,5.3", "--target=0,1.65,0", "--quality", "low", "--shift", "0.1791"});
        xdotool({"key", "n"});
        ASSERT_TRUE(waitFor([&] { return screenshot().at(940, 30).r < 30; }));
        EXPECT_THAT(viewCommand(), HasSubstr("--shift=0.1791")) << "the panel adds no shift of its own";
        ASSERT_TRUE(ballComesTo(ball));
    }

    [[nodiscard]] bool ballComesTo(glm::vec3 point) const {
        return waitFor([&] {
            const glm::ivec3 pixel = screenshot(540).at(pixelOf(point).x + 12, pixelOf(point).y + 12);
            return pixel.g > 180 && pixel.g > pixel.r + 90;
        });
    }

    void pointAt(glm::ivec2 pixel) const {
        xdotool({"mousemove", std::to_string(pixel.x), std::to_string(pixel.y), "sleep", "0.5"});
    }

    void hold(glm::vec3 from, glm::vec3 to) const {
        pointAt(pixelOf(from));
        xdotool({"mousedown", "1"});
        pointAt(pixelOf(to));
    }

    void drag(glm::vec3 from, glm::vec3 to) const {
        hold(from, to);
        xdotool({"mouseup", "1"});
    }

    /// Presses Ctrl+S, and waits until the file is another.
    std::string save() const {
        const std::string before = text();
        xdotool({"key", "ctrl+s"});
        EXPECT_TRUE(waitFor([&] { return text() != before; }));
        return text();
    }

    std::string text() const { return std::filesystem::exists(file_) ? studio::readBytes(file_, 1) : ""; }

    studio::Gallery stored() const {
        studio::Gallery gallery = studio::collect({file_});
        studio::arrange(gallery);
        return gallery;
    }

    static bool warns(const core::Image& shown) {
        return std::ranges::count(shown.pixels, glm::u8vec4(255, 60, 45, 255)) > 50;
    }

    std::string file_ = scratch_ / "show/gallery.toml";
    const std::string ball_ =
        "[[exhibit]]\r\nsource = 'ball.glsl' # é\r\nposition = [0, 1.5, 0]  # here\r\nsize = 1\r\n";
    const std::string blue_ = "\r\n[[exhibit]]\r\nsource = 'blue.frag'\r\nwall = 'far'\r\nalong = 2\r\n";
};

TEST_F(Arranging, ADragShowsItsFaultsAndIsUndoneRedoneAndSavedInPlace) {
    const std::string rooms = "# My show\r\n[[room]]\r\n[[room]]\r\n";
    arrange(scratch_.write("show/gallery.toml", rooms + ball_ + blue_));
    hold({0, 0, 0}, {0, 0, -5});
    EXPECT_TRUE(waitFor([&] { return warns(screenshot(540)); })) << "it blocks the doorway";
    xdotool({"key", "Escape", "mouseup", "1"});
    EXPECT_TRUE(waitFor([&] { return !warns(screenshot(540)); }));

    drag({0, 0.2F, 0}, {2, 0.2F, 0});
    EXPECT_TRUE(ballComesTo({2, 1.5F, 0}));
    xdotool({"key", "ctrl+z"});
    EXPECT_TRUE(ballComesTo({0, 1.5F, 0}));
    xdotool({"key", "ctrl+y"});
    EXPECT_TRUE(ballComesTo({2, 1.5F, 0}));
    EXPECT_EQ(text(), rooms + ball_ + blue_) << "nothing is written unasked";
    std::string expected = rooms + ball_ + blue_;
    EXPECT_EQ(save(), expected.replace(expected.find("[0, 1.5"), 2, "[2"));

    drag({-3.5F, 1.95F, -5.62F}, {-5.42F, 1.95F, -4.3F});
    save();
    EXPECT_TRUE(near(stored().exhibits[1].box.centre, {-5.42F, 1.95F, -4.3F}, 0.05F));
    EXPECT_EQ(stored().exhibits[1].box.turn, 90);
}

TEST_F(Arranging, HandlesAndThePanelChangeAWorkAndItsRoom) {
    arrange(scratch_.write("show/gallery.toml", ball_ + "light = [-1, 3, 0]\r\nplacard = [-1, 0]\r\n"));
    drag({0, 1.5F, 0}, {0, 1.5F, 0});
    drag({-1, 3, 0}, {-2, 3.5F, 0});
    drag({-1, 0.92F, 0}, {1.5F, 0.92F, 0});
    drag({0, 2.15F, 0}, {0, 2.65F, 0});
    drag({0, 0, 0.857F}, {-0.857F, 0, 0});
    click(700, 117);
    xdotool({"type", "--delay", "60", "\"a\" %s #$(b)\\"});
    xdotool({"key", "Return", "sleep", "0.5"});
    for (const int row : {206, 234}) {
        click(700, row);
        xdotool({"type", "--delay", "60", row == 206 ? "oon" : "Green."});
        xdotool({"key", "Return", "sleep", "0.5"});
    }
    click(652, 402);
    save();
    const studio::Gallery gallery = stored();
    const studio::Exhibit& ball = gallery.exhibits[0];
    EXPECT_TRUE(near(ball.box.centre, {0, 2, 0}, 0.03F));
    EXPECT_TRUE(near(ball.tuning.light, {-2, 3.5F, 0}, 0.03F));
    EXPECT_NEAR(ball.hints.placardAt.value_or(glm::vec2(0)).x, 1.5, 0.03);
    EXPECT_EQ(ball.box.turn, -90);
    EXPECT_FALSE(ball.hints.plinth);
    EXPECT_EQ(ball.title + ball.about, "balloonGreen.");
    EXPECT_EQ(gallery.rooms[0].title, "\"a\" %s #$(b)\\");
}

TEST_F(Arranging, AFileThatHasChangedMeanwhileIsNotOverwrittenUnasked) {
    arrange(scratch_.write("show/gallery.toml", ball_));
    drag({0, 0.2F, 0}, {2, 0.2F, 0});
    ASSERT_TRUE(ballComesTo({2, 1.5F, 0}));
    const std::string namesake =
        "[[exhibit]]\r\nsource = 'ball.glsl'\r\nposition = [-2, 1.5, 2]\r\nsize = 0.2\r\nplinth = false\r\n";
    const std::string edited = blue_ + namesake + ball_ + "name = 'orb'\r\n";
    scratch_.write("show/gallery.toml", edited);
    const glm::ivec2 canvas = pixelOf({-3.5F, 1.95F, -5.62F});
    ASSERT_TRUE(waitFor([&] { return screenshot(540).at(canvas.x, canvas.y).b > 240; }));
    EXPECT_TRUE(ballComesTo({2, 1.5F, 0})) << "the unsaved move outlasts the reload";
    xdotool({"key", "ctrl+s", "sleep", "1", "key", "Escape", "key", "ctrl+q", "sleep", "1", "key", "Escape"});
    EXPECT_THAT(viewCommand(), HasSubstr("render")) << "it has asked before quitting";
    EXPECT_EQ(text(), edited);
    xdotool({"key", "ctrl+s"});
    click(480, 222);
    std::string expected = edited;
    expected.replace(expected.find("[0, 1.5"), 2, "[2");
    EXPECT_TRUE(waitFor([&] { return text() == expected; })) << text();
}

TEST_F(Arranging, WhereItIsInDoubtWhichWorkWasMovedItAsks) {
    const std::string entry = "[[exhibit]]\nsource = 'ball.glsl'\n";
    arrange(scratch_.write("show/gallery.toml", ball_));
    drag({0, 0.2F, 0}, {2, 0.2F, 0});
    ASSERT_TRUE(ballComesTo({2, 1.5F, 0}));
    scratch_.write("show/gallery.toml",
                   entry + "position = [-2, 1.5, 0]\nsize = 1\n" + entry + "position = [-4, 1.5, -4]\nsize = 1\n");
    ASSERT_TRUE(ballComesTo({-2, 1.5F, 0}));

    click(400, 252);  // the second of them
    ASSERT_TRUE(ballComesTo({2, 1.5F, 0}));
    xdotool({"key", "ctrl+s"});
    click(480, 222);  // Keep its changes, and add mine
    ASSERT_TRUE(waitFor([&] { return stored().exhibits[1].box.centre.x > 0; })) << text();
    EXPECT_EQ(stored().exhibits[0].box.centre.x, -2);
}

TEST_F(Arranging, AReadOnlyShowGetsANewFileWithTheCommandLinesValues) {
    std::filesystem::permissions(scratch_.write("show/gallery.toml", ball_), std::filesystem::perms::owner_read);
    open({scratch_ / "show", "--set", "ball.radius=0.5"});
    file_ = scratch_ / "show/show.toml";
    save();
    EXPECT_EQ(studio::collect({scratch_ / "show"}).exhibits.at(0).tuning.values.at("radius").x, 0.5F);
}

TEST_F(Arranging, LooseFilesGetAGalleryFileWithTheRecordedPath) {
    arrange(scratch_ / "show", {-2.9F, 1.6F, 0.4F});
    xdotool({"key", "F5", "keydown", "w", "sleep", "0.6", "keyup", "w", "key", "F5"});
    const glm::dvec3 end = viewPoint("--eye");
    xdotool({"key", "F6"});
    EXPECT_THAT(viewCommand(), HasSubstr("--tour"));
    EXPECT_TRUE(waitFor([&] { return viewCommand().find("--tour") == std::string::npos; }));
    save();
    const studio::Gallery gallery = stored();
    EXPECT_EQ(gallery.exhibits.size(), 2U);
    ASSERT_EQ(gallery.script.size(), 1U);
    ASSERT_EQ(gallery.script[0].path.size(), 2U);
    EXPECT_TRUE(near(gallery.script[0].path[0].eye, {0, 1.65F, 5.3F}, 0.002F));
    EXPECT_TRUE(near(gallery.script[0].path[1].eye, end, 0.002F));

    const std::string first = text();
    xdotool({"sleep", "1", "key", "F5"});
    EXPECT_THAT(save(), testing::StartsWith(first)) << "the second save goes into the same file";
    EXPECT_EQ(stored().script.size(), 2U);
}

TEST_F(Arranging, AKioskGoesBackToItsTourAndSavesNothing) {
    size_ = "320x180";
    open({scratch_ / "show", "--kiosk", "--idle", "3", "--quality", "low"});
    const auto shows = [&](const char* words) { return viewCommand().find(words) != std::string::npos; };
    EXPECT_TRUE(shows("--tour"));
    EXPECT_THAT(run({"env", "DISPLAY=" + display_, "xdotool", "getwindowfocus", "getwindowgeometry"}).out,
                HasSubstr("Geometry: 960x540"));
    xdotool({"key", "w", "key", "minus", "key", "F2", "key", "n", "key", "F5", "key", "ctrl+s", "sleep", "0.5"});
    EXPECT_TRUE(shows("--fov=60 --eye"));
    EXPECT_TRUE(waitFor([&] {
        xdotool({"sleep", "4"});
        return shows("--fov=55 --tour");
    }));
    close();
    for (const char* file : {"config", "shaderpixel-001.png", "show/gallery.toml"})
        EXPECT_FALSE(std::filesystem::exists(scratch_ / file)) << file;
}

TEST_F(Arranging, AWorkThatIsBrokenJustNowKeepsItsValuesThroughASave) {
    open({scratch_.write("show/gallery.toml", ball_), "--set", "ball.radius=0.5", "--solo"});
    const auto isGreen = [](const core::Image& shown) { return shown.at(480, 270).g > 180; };
    ASSERT_TRUE(waitFor([&] { return isGreen(screenshot(540)); }));
    scratch_.write("show/ball.glsl", "#include \"gone.glsl\"\n");
    messages_ = "cannot find \"gone.glsl\"";
    xdotool({"sleep", "1.5"});
    EXPECT_THAT(save(), HasSubstr("params = { radius = 0.5 }"));
}

}  // namespace
}  // namespace tests
