// The window on the paths that only a GPU takes, and through a reset of the GPU.
#include "support/drivers.hpp"
#include "studio/files/files.hpp"
#include "support/desktop.hpp"

namespace tests {
namespace {

class OnAGpu : public WindowTest {
protected:
    void walkOn(const Driver& driver) {
        if (!isAvailable(driver)) GTEST_SKIP() << driver.name << " is not installed";
        std::ranges::copy(driver.environment, std::back_inserter(environment_));
        const Words show{scratch_.write("a.glsl", kSphere), scratch_.write("b.frag", painting("0, 1, 0"))};
        open(show);
        ASSERT_TRUE(comesToShow(show, 3));
        const core::Image before = screenshot();
        const glm::dvec3 start = viewPoint("--eye");
        xdotool({"keydown", "w"});
        EXPECT_TRUE(comesToDifferFrom(before));
        xdotool({"keyup", "w"});
        EXPECT_LT(viewPoint("--eye").z, start.z);
    }
};

TEST_F(OnAGpu, AVisitorWalksOnZink) {
    environment_.emplace_back("MESA_LOADER_DRIVER_OVERRIDE=zink");  // or Mesa 22.3 presents nothing in a window
    walkOn(zink(scratch_));
}
TEST_F(OnAGpu, AVisitorWalksOnDisguisedLlvmpipe) { walkOn(disguisedLlvmpipe()); }

TEST_F(OnAGpu, AResetSetsTheCulpritAsideAndLosesNoChange) {
    if (faultyDriver().empty()) GTEST_SKIP() << "no reset can be imitated here";
    environment_.insert(environment_.end(), {faultyDriver(), "RESET_FILE=" + scratch_ / "reset"});
    scratch_.write("a.frag", painting("0, 1, 0.001 * sin(iTime)"));
    const std::string gallery = scratch_.write("gallery.toml", "format = 1\n[[exhibit]]\nsource = \"a.frag\"\n");
    open({gallery, "--exhibit", "a"});
    ASSERT_TRUE(comesToHave({0, 255, 0}, {240, 135}));
    xdotool({"key", "F5", "sleep", "0.5"});
    scratch_.write("reset", "");
    // The room comes back, and the canvas does not.
    EXPECT_TRUE(
        eventually([](const core::Image& shown) { return shown.at(240, 135).g < 200 && meanLevel(shown) > 30; }));
    xdotool({"key", "ctrl+s"});
    EXPECT_TRUE(waitFor([&] { return studio::readText(gallery, 1).find("path") != std::string::npos; }));
    messages_ = "The GPU was reset while it drew a, which is set aside.";
}

}  // namespace
}  // namespace tests
