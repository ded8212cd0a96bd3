#include "support/desktop.hpp"

namespace tests {
namespace {

using Requirements = WindowTest;

constexpr const char* kGallery = R"(
    exhibit = [{source = "ball.glsl"}]
    requirement = [{title = "100% ##round", proof = "Look.", exhibit = "ball", switch = "Shrink", params.radius = 0.3}]
)";

TEST_F(Requirements, ChoosingOneGoesToItsWorkAndOffersItsControls) {
    scratch_.write("ball.glsl", kSphere);
    const std::string file = scratch_.write("gallery.toml", kGallery);
    const Words start{file, "--eye", "-3,1.65,4"};
    open(start);
    ASSERT_TRUE(comesToShow(start));

    xdotool({"key", "Tab", "sleep", "1"});
    // The row, the switch, and "Diffuse".
    for (const auto& [x, y] : {std::pair(300, 52), std::pair(172, 112), std::pair(267, 138)}) click(x, y);
    xdotool({"key", "Tab"});
    EXPECT_TRUE(comesToShow({file, "--view", "diffuse", "--set", "ball.radius=0.3"}));
    unsaved_ = true;
}

}  // namespace
}  // namespace tests
