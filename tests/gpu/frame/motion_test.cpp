// The sponge on its plinth at `low`, under a camera that circles it.
#include "support/reference.hpp"
#include "support/rig.hpp"

namespace tests {
namespace {

class Motion : public GpuTest {
protected:
    Motion() { rig_.frame.quality = player::kLow; }

    core::Image next(float degrees) {
        rig_.look(core::orbit(rig_.frame.camera.eye, rig_.loaded.target, degrees), rig_.loaded.target);
        return rig_.moving();
    }

    Rig rig_{{studio::dataFolder() / "shaders/exhibits/sponge.glsl", "--exhibit", "sponge", "--size", "320x180"}};
};

TEST_F(Motion, MatchesItsReferenceImage) {
    for (int i = 0; i < 30; ++i) next(0.5F);
    EXPECT_TRUE(matchesReference(next(0.5F), "moving-sponge"));
}

TEST_F(Motion, ConsecutiveFramesHardlyFlicker) {
    // The camera creeps, so nearly all that differs from one frame to the next is flicker.
    for (int i = 0; i < 20; ++i) next(0.001F);
    core::Image last = next(0.001F);
    double sum = 0;
    for (int i = 0; i < 10; ++i) {
        const core::Image picture = next(0.001F);
        sum += meanDifference(picture, last);
        last = picture;
    }
    EXPECT_LT(sum / 10, 1.1);
}

TEST_F(Motion, APlinthsLightCacheFollowsAMovedLight) {
    // From so near, the plinth covers more pixels than its cache has texels.
    Rig rig({scratch_.write("ball.glsl", "float sdf(vec3 p) { return length(p) - 0.6; }"), "--size", "480x270"});
    const core::Box top = show::plinthTopOf(rig.loaded.show.exhibits[0]);
    rig.frame.quality = player::kLow;
    for (const float side : {-2.F, 2.F}) {
        rig.look(top.toWorld({0.01F * side, -0.2F, top.halfSize.z + 0.9F}), top.toWorld({0, -0.3F, 0}));
        rig.frame.tunings[0].light = top.toWorld({side, 1.5F, 2});
        const core::Image moving = rig.moving();
        EXPECT_LT(meanDifference(moving, rig.still(1)), 1.5) << side;
    }
}

}  // namespace

}  // namespace tests
