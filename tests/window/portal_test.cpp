#include "support/desktop.hpp"

namespace tests {
namespace {

using Portal = WindowTest;

/// Level ground and a wall 3 metres in. Rays are blue, but green from close to that wall.
constexpr const char* kYard = R"(
    #pragma bounds 1.4
    float worldSdf(vec3 p) { return min(p.y + 1.4, p.z + 3.0); }
    vec3 world(vec3 origin, vec3 direction) { return origin.z < -2.5 ? vec3(0, 1, 0) : vec3(0, 0, 1); }
)";

bool isGreen(const core::Image& shown) {
    const auto corner = shown.at(10, 100);
    return corner.g > 200 && corner.r < 40 && corner.b < 40;
}

TEST_F(Portal, AVisitorWalksThroughAndBackIntoTheHall) {
    const std::string yard = scratch_.write("yard.glsl", kYard);
    const Words start{yard, "--eye", "0,1.65,-3", "--target", "0,1.65,-9"};
    open(start);
    ASSERT_TRUE(comesToShow(start));

    xdotool({"keydown", "w"});
    ASSERT_TRUE(eventually(isGreen));
    xdotool({"keyup", "w", "keydown", "s"});
    // Only in the hall is there a wall round the opening.
    EXPECT_TRUE(eventually([](const core::Image& shown) {
        const auto corner = shown.at(10, 100);
        const auto middle = shown.at(240, 135);
        return std::max(corner.g, corner.b) < 150 && middle.b > 200;
    }));
    xdotool({"keyup", "s"});
}

}  // namespace
}  // namespace tests
