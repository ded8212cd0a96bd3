// Works that light what stands round them, and the lights that a gallery file sets.
#include "support/dark_room.hpp"

namespace tests {
namespace {

class EmissiveLight : public DarkRoom {
protected:
    /// It faces +X.
    EmissiveLight() {
        scratch_.write("chalk.glsl",
                       "float sdf(vec3 p) { return p.x; }\nMaterial material(vec3 p) { return Material(vec3(1), 1.0, "
                       "0.0, vec3(0)); }");
    }

    /// On chalk that faces the work from 2.5 m away.
    glm::vec3 lightFrom(const std::string& work) const {
        Rig rig(room(work + unlit("chalk.glsl", -2.5F, 0), "-1.2,1,0", "-2.5,1,0"));
        return rig.expose().lightAt({160, 120});
    }
};

TEST_F(EmissiveLight, ABallLightsItsNeighbourByItsSolidAngle) {
    EXPECT_TRUE(near(lightFrom(unlit("ember.glsl", 0, 0)), {0, 0, 2 * 0.25F / 6.25F}, 0.008F));
}

TEST_F(EmissiveLight, SoDoesAVolume) {
    scratch_.write(
        "flame.glsl",
        "Medium medium(vec3 p) { return Medium(vec3(0), vec3(0), vec3(6, 3, 0) * float(length(p) < 0.5)); }");
    // Its intensity is its emission times its volume.
    EXPECT_TRUE(near(lightFrom(unlit("flame.glsl", 0, 0)), glm::vec3(6, 3, 0) * (4 / 3.F * 0.125F) / 6.25F, 0.02F));
}

TEST_F(EmissiveLight, AWindowLightsWhatFacesItByItsFormFactor) {
    scratch_.write("sky.glsl", "vec3 world(vec3 origin, vec3 direction) { return vec3(0, 3, 0); }");
    const auto window = [](int turn) {
        return fmt::format("{{source = 'sky.glsl', size = 1, aspect = 1, position = [0, 1, 0], turn = {}}},", turn);
    };
    EXPECT_TRUE(near(lightFrom(window(-90)), {0, 3 * 0.0484F, 0}, 0.008F));
    EXPECT_LT(lightFrom(window(90)).g, 0.002);
}

TEST_F(EmissiveLight, AnEmitterLightsItsPlinthAndTheFloorAndAMovingPictureFollowsIt) {
    Rig rig(room("{source = 'ember.glsl', size = 1.2, position = [0, 1.6, 0], light_strength = 0}", "0.6,2.2,2.6",
                 "0,0.8,0"));
    rig.frame.quality = player::kLow;
    for (const int channel : {0, 1}) {
        glm::vec4 glow(0);
        glow[channel] = 50;
        rig.frame.tunings[0].values["glow"] = glow;
        rig.loaded.show.bloom = 0;
        for (const core::Image& picture : {rig.moving(16), rig.still()}) {
            for (const glm::vec3 point : {glm::vec3(0.2F, 1, 0.28F), {-1.5F, 0, -1}}) {
                const glm::vec3 shown = shownAt(picture, rig.pixelOf(point));
                EXPECT_GT(shown[channel], 80) << point.y;
                EXPECT_LT(shown[1 - channel], shown[channel] / 2) << point.y;
            }
        }
    }
}

TEST_F(EmissiveLight, AWorkAloneKeepsItsBloom) {
    Rig rig({scratch_ / "ember.glsl", "--solo", "--eye", "0,0,4", "--target", "0,0,0", "--set", "ember.glow=0,0,50"});
    const glm::ivec2 beside = rig.pixelOf({0.62F, 0, 0});
    EXPECT_GT(shownAt(rig.still(), beside).b, 20);
    EXPECT_GT(shownAt(rig.moving(10), beside).b, 20);
}

TEST_F(EmissiveLight, AtNightOnlyASpotlightShinesInItsColourAndStrengthFromALampThatFollowsIt) {
    Rig rig(
        room("{source = 'chalk.glsl', size = 2, position = [0, 1, 0], light = [4, 1, 0], light_colour = '#ff0000', "
             "light_strength = 2}",
             "1.5,1.3,0", "0,1,0"));
    const glm::vec3 lit = rig.expose().lightAt({160, 120});
    EXPECT_NEAR(lit.r, 2 * 1.9, 0.25);
    EXPECT_EQ(lit.g, 0);

    rig.look({0.3F, 1, 0}, {4, 1.5F, 0});
    for (const glm::vec3 light : {glm::vec3(4, 1, 0), {4, 2, 1}}) {
        rig.frame.tunings[0].light = light;
        const auto exposure = rig.expose();
        EXPECT_GT(exposure.lightAt(rig.pixelOf(light)).r, 10);
        EXPECT_LT(exposure.lightAt(rig.pixelOf(glm::vec3(8, 3, 1) - light)).r, 0.1);
    }
}

}  // namespace
}  // namespace tests
