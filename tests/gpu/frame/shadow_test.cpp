// Penumbras and caustics.
#include "support/rig.hpp"

namespace tests {
namespace {

class Shadow : public GpuTest {
protected:
    /// The work's box is 2 m high and stands on the floor, under its light.
    Words under(const std::string& code, const std::string& eye) const {
        scratch_.write("work.glsl", code);
        return {scratch_.write(
                    "gallery.toml",
                    "exhibit = [{source = 'work.glsl', size = 2, position = [0, 1, 0], turn = 0, light = [0, 5, 0]}]"),
                "--size",
                "640x360",
                "--eye",
                eye,
                "--target",
                "0,0,0",
                "--view",
                "shadow"};
    }
};

TEST_F(Shadow, APenumbraWidensWithTheWayFromTheEdgeToTheFloor) {
    Rig rig(under("uniform float height = 0.0;\nfloat sdf(vec3 p) { return max(p.x, abs(p.y + 1.0 - height) - 0.02); }",
                  "0,0.2,-0.7"));
    const auto widthFrom = [&](float height) {
        rig.frame.tunings[0].values["height"].x = height;
        const auto shadow = rig.expose();
        float width = 0;
        float before = 0;
        for (int millimetres = -200; millimetres <= 200; ++millimetres) {
            const float lit = shadow.lightAt(rig.pixelOf({0.001F * static_cast<float>(millimetres), 0, 0})).r;
            EXPECT_GT(lit, std::exchange(before, lit) - 0.01F) << "it rises evenly";
            width += lit > 0.1F && lit < 0.9F ? 0.001F : 0;
        }
        return width;
    };
    // The lamp's radius is 0.1 m, and the middle 80% of a disc spans 1.37 radii.
    const float far = widthFrom(1.9F);
    EXPECT_NEAR(far, 1.37 * 0.1 * 1.9 / 3.1, 0.025);
    EXPECT_LT(widthFrom(0.3F), 0.7 * far);
}

/// Only the part of the floor's light cache that the neighbour can shade is drawn again.
TEST_F(Shadow, ANeighboursShadowFollowsItsShapeInAMovingPicture) {
    scratch_.write("nothing.glsl", "float sdf(vec3 p) { return 1.0; }");
    scratch_.write("ball.glsl", "uniform float radius = 0.1;\nfloat sdf(vec3 p) { return length(p) - radius; }");
    Rig rig({scratch_.write("g.toml", R"(room = [{daylight = 0}]
exhibit = [{source = "nothing.glsl", size = 3, position = [0, 1.5, -1], light = [0, 6, 0]},
           {source = "ball.glsl", size = 1, position = [1, 3.6, 0], light_strength = 0, plinth = false}])"),
             "--size", "320x180", "--eye", "2.5,1.6,3", "--target", "2.5,0,0"});
    rig.frame.quality = player::kLow;
    const auto levelAt = [&](const core::Image& picture, float x) {
        const glm::ivec2 pixel = rig.pixelOf({x, 0, 0});
        return static_cast<int>(picture.at(pixel.x, pixel.y).r);
    };
    const core::Image before = rig.moving(20);
    rig.frame.tunings[1].values["radius"].x = 1;
    const core::Image after = rig.moving(20);
    for (const float x : {1.6F, 3.1F}) EXPECT_LT(levelAt(after, x), levelAt(before, x) / 2) << x;
    EXPECT_NEAR(levelAt(after, 0.5F), levelAt(before, 0.5F), 2);
}

TEST_F(Shadow, AGlassBallFocusesTheLightAsItsIndexSaysWhereverTheLightIs) {
    Rig rig(under(R"(uniform float index = 1.5;
        float sdf(vec3 p) { return length(p + vec3(0, 0.25, 0)) - 0.5; }
        Material material(vec3 p) { return Material(vec3(1), 0.0, 0.0, vec3(0)); }
        Medium medium(vec3 p) { return Medium(vec3(0), vec3(0), vec3(0)); }
        float refractiveIndex() { return index; })",
                  "0,0.3,-1.6"));
    const glm::vec3 centre(0, 0.75F, 0);
    for (const glm::vec3 light : {glm::vec3(0, 5, 0), {-2, 4.5F, 0}}) {
        rig.frame.tunings[0].light = light;
        const glm::vec3 focus = glm::mix(light, centre, light.y / (light.y - centre.y));
        const glm::ivec2 rim = rig.pixelOf(focus + glm::vec3(0, 0, -0.45F));
        rig.frame.tunings[0].values["index"].x = 1.5F;
        const auto lens = rig.expose();
        EXPECT_GT(lens.lightAt(rig.pixelOf(focus)).r, 8) << light.x;
        EXPECT_LT(lens.lightAt(rim).r, 0.3) << light.x;

        rig.frame.tunings[0].values["index"].x = 1;
        const auto air = rig.expose();
        EXPECT_NEAR(air.lightAt(rig.pixelOf(focus)).r, 1, 0.2) << light.x;
        EXPECT_NEAR(air.lightAt(rim).r, 1, 0.2) << light.x;
    }
}

}  // namespace
}  // namespace tests
