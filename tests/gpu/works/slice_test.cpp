// "How it is made": a solid's slice, and the steps of one ray.
#include "player/works/abilities.hpp"
#include "support/rig.hpp"

namespace tests {
namespace {

using Slice = GpuTest;

TEST_F(Slice, ShowsTheCutFaceAndAContourAtEachStepOfDistance) {
    Rig rig({scratch_.write("ball.glsl", kSphere), "--solo", "--eye", "0,0,3", "--target", "0,0,0", "--slice",
             "ball=z,0.48", "--size", "640x360"});
    const core::Image picture = rig.still(4);
    // The point of the slice that is so far from the ball's surface.
    const auto at = [&](float dist) {
        const glm::ivec2 pixel = rig.pixelOf({std::sqrt((0.8F + dist) * (0.8F + dist) - 0.48F * 0.48F), 0, 0.48F});
        return glm::ivec3(picture.at(pixel.x, pixel.y));
    };
    for (const float inside : {-0.02F, -0.3F}) EXPECT_GT(at(inside).r, at(inside).b + 100) << inside;
    for (const float contour : {0.08F, 0.12F, 0.24F}) {
        EXPECT_GT(at(contour).b, at(contour).r) << contour;
        EXPECT_GT(at(contour).g, at(contour + 0.02F).g + 20) << contour;
    }
}

TEST_F(Slice, IsRefusedForWhatIsNoSolid) {
    EXPECT_THAT(errorOf([] { Rig({"--slice", "cloud=z,0"}); }), HasSubstr("cloud is a volume"));
    EXPECT_THAT(errorOf([] { Rig({"--slice", "julia=w,0"}); }), HasSubstr("an axis of x, y or z"));
}

TEST_F(Slice, ARayStepsByTheDistanceToTheSurface) {
    scratch_.write("floor.glsl", "float sdf(vec3 p) { return p.y; }");
    Rig rig({scratch_.write("a.toml",
                            "exhibit = [{source = 'floor.glsl', position = [2.5, 2, -1], size = 4, turn = 70}]")});
    // At 30 degrees to a plane, each step halves the height.
    const glm::vec3 down(std::sqrt(0.75F), -0.5F, 0);
    const player::TracedRay ray = rig.renderer.work(0).as<player::FieldWork>()->traceRay({{2, 2.4, -1}, down}, true);
    ASSERT_GT(ray.steps.size(), 6U);
    for (int i = 0; i < 6; ++i) EXPECT_NEAR(ray.steps[i], std::ldexp(0.4, -i), 1e-5) << i;
    EXPECT_TRUE(ray.hits);
    EXPECT_NEAR(ray.length(), 0.8, 0.002);
    EXPECT_TRUE(near(ray.start.direction, down, 1e-5F));
    EXPECT_FALSE(rig.renderer.work(0).as<player::FieldWork>()->traceRay({{2, 2.4, -1}, -down}, true).hits);
}

}  // namespace
}  // namespace tests
