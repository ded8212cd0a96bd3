// tests/released/settings.json is as the first release wrote it, but for the folder in a work's key.
#include "studio/import/collection.hpp"
#include "studio/layout/layout.hpp"
#include "support/desktop.hpp"

namespace tests {
namespace {

using testing::AllOf;

class ReleasedSettings : public WindowTest {
protected:
    ReleasedSettings() { storeFor(folder_); }

    void storeFor(const std::filesystem::path& works) const {
        std::string text = studio::readText(folder_ / "settings.json", 1);
        const std::string written = "/home/me/works";
        text.replace(text.find(written), written.size(), works.string());
        scratch_.write("config/shaderpixel/settings.json", text);
    }

    std::filesystem::path folder_ = studio::dataFolder() / "tests/released";
};

TEST_F(ReleasedSettings, AWorkOfOnesOwnGetsItsValuesAndItsLight) {
    open({folder_ / "gallery.toml", "--solo", "--exhibit", "orb", "--paused"});
    ASSERT_TRUE(eventually([](const core::Image& shown) { return meanLevel(shown) > 0.5; }));
    EXPECT_THAT(viewCommand(),
                AllOf(HasSubstr("orb.radius=0.424 "), HasSubstr("orb.ripples=11 "), HasSubstr("orb.glows=0 ")));
    EXPECT_TRUE(near(viewPoint("--light=orb"), {-3.843F, 1.454F, -1.553F}, 0.01F));
}

TEST_F(ReleasedSettings, SaveMovesThoseIntoTheGalleryFile) {
    std::filesystem::copy(folder_, scratch_ / "works");
    storeFor(studio::canonicalPath(scratch_ / "works"));
    const std::string file = scratch_ / "works/gallery.toml", settings = scratch_ / "config/shaderpixel/settings.json";
    open({file, "--solo", "--exhibit", "orb", "--paused"});
    xdotool({"key", "ctrl+s"});
    ASSERT_TRUE(waitFor([&] { return studio::readText(settings, 1).find("orb") == std::string::npos; }));
    EXPECT_THAT(studio::readText(settings, 1), HasSubstr("mandelbox"));
    studio::Gallery gallery = studio::collect({file});
    studio::arrange(gallery);
    const studio::Exhibit& orb = gallery.exhibits[gallery.indexOf("orb")];
    EXPECT_EQ(orb.tuning.values.at("ripples").x, 11);
    EXPECT_TRUE(near(orb.box.toObject(orb.tuning.light), {-3.843F, 1.454F, -1.553F}, 0.01F));
}

TEST_F(ReleasedSettings, ABuiltInWorkGetsItsValues) {
    open({"--solo", "--exhibit", "mandelbox", "--paused"});
    ASSERT_TRUE(eventually([](const core::Image& shown) { return meanLevel(shown) > 0.5; }));
    EXPECT_THAT(viewCommand(), HasSubstr("mandelbox.scale=-2.25 "));
}

TEST_F(ReleasedSettings, TheFieldOfViewAndTheMouseAreRestored) {
    const std::string ball = scratch_.write("ball.glsl", kSphere);
    open({ball, "--eye", "0,1.65,3", "--target", "0,1.65,0"});
    ASSERT_TRUE(comesToShow({ball, "--eye", "0,1.65,3", "--target", "0,1.65,0", "--fov", "71"}));

    // A click must not capture the mouse, so only the drag turns the camera: 50 pixels right, and 25 down.
    click(240, 100);
    xdotool({"mousemove", "100", "100", "sleep", "0.3", "mousedown", "1", "sleep", "0.3", "mousemove", "150", "125",
             "sleep", "0.3", "mouseup", "1"});
    const float radiansPerPixel = 0.0022F * 2.02F * 71 / 55;
    const glm::vec3 forward = glm::normalize(viewPoint("--target") - viewPoint("--eye"));
    EXPECT_NEAR(std::atan2(forward.x, -forward.z), 50 * radiansPerPixel, 0.005);
    EXPECT_NEAR(std::asin(forward.y), 25 * radiansPerPixel, 0.005);
}

}  // namespace
}  // namespace tests
