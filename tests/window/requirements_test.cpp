#include <fmt/format.h>

#include "scene/files/collection.hpp"
#include "scene/hall/layout.hpp"
#include "support/desktop.hpp"

namespace tests {
namespace {

using Requirements = WindowTest;

constexpr const char* kGallery = R"(
    exhibit = [{source = "ball.glsl"}]
    requirement = [{title = "100% ##round", proof = "Look.", exhibit = "ball", switch = "Shrink", params.radius = 0.3}]
)";

std::string text(glm::vec3 point) { return fmt::format("{},{},{}", point.x, point.y, point.z); }

TEST_F(Requirements, ChoosingOneGoesToItsWorkAndOffersItsControls) {
    scratch_.write("ball.glsl", kSphere);
    const std::string file = scratch_.write("gallery.toml", kGallery);
    const Words start{file, "--eye", "-3,1.65,4"};
    open(start);
    ASSERT_TRUE(comesToShow(start));

    xdotool({"key", "Tab", "sleep", "1"});
    // The row, the switch, and "Diffuse".
    for (const auto& [x, y] : {std::pair(300, 55), std::pair(156, 223), std::pair(257, 111)}) click(x, y);
    xdotool({"key", "Tab"});

    scene::Gallery gallery = scene::collect({file});
    scene::arrange(gallery);
    const scene::Exhibit& ball = gallery.exhibits.at(0);
    const glm::vec3 target = scene::orbit(ball.focus, ball.viewpoint, glm::degrees(-0.15F));
    EXPECT_TRUE(comesToShow({file, "--target", text(target), "--view", "diffuse", "--set", "ball.radius=0.3"}));
}

}  // namespace
}  // namespace tests
