#include "support/rig.hpp"

namespace tests {
namespace {

class History : public GpuTest {
protected:
    History() { rig_.frame.quality = player::kMedium; }

    /// How many pixels have a channel outside the range that a still of the same frame has within 4 pixels of them.
    int ghostsIn(const core::Image& picture) {
        constexpr int kSlack = 4;  // levels
        const core::Image truth = rig_.still(4);
        int ghosts = 0;
        for (int y = 4; y < truth.size.y - 4; ++y) {
            for (int x = 4; x < truth.size.x - 4; ++x) {
                glm::ivec3 low(255);
                glm::ivec3 high(0);
                for (int i = 0; i < 81; ++i) {
                    const glm::ivec3 neighbour = truth.at(x + i % 9 - 4, y + i / 9 - 4);
                    low = glm::min(low, neighbour);
                    high = glm::max(high, neighbour);
                }
                const glm::ivec3 shown = picture.at(x, y);
                ghosts += shown == glm::clamp(shown, low - kSlack, high + kSlack) ? 0 : 1;
            }
        }
        return ghosts;
    }

    /// The picture from before the change must be full of ghosts, or else the change proves nothing.
    void expectNoGhosts(const core::Image& before, const core::Image& after) {
        constexpr int kStrayPixels = 15;  // jittered rays alias the highlight and the outline; 1% of the ball
        EXPECT_LE(ghostsIn(after), kStrayPixels);
        EXPECT_GT(ghostsIn(before), 10 * kStrayPixels);
    }

    Rig rig_{{scratch_.write("ball.glsl", R"(uniform float radius = 0.4;
                        float sdf(vec3 p) { return length(p - vec3(0.5 * sin(uTime), 0, 0)) - radius; })"),
              "--solo", "--eye", "0,0,2", "--size", "200x120"}};
};

TEST_F(History, StandingStillConvergesAndThenRests) {
    const core::Image first = rig_.moving();
    const core::Image converged = rig_.moving(32);
    EXPECT_TRUE(rig_.renderer.resting());
    const core::Image truth = rig_.still(16);
    EXPECT_LT(meanDifference(converged, truth), 0.3);
    EXPECT_LT(meanDifference(converged, truth), meanDifference(first, truth) / 3);
}

TEST_F(History, LowComesToRestAsCleanAsMedium) {
    const core::Image medium = rig_.moving(33);
    rig_.renderer.forgetHistory();
    rig_.frame.quality = player::kLow;
    const core::Image low = rig_.moving(33);
    EXPECT_TRUE(rig_.renderer.resting());
    const core::Image truth = rig_.still(16);
    EXPECT_LT(meanDifference(low, truth), 1.3 * meanDifference(medium, truth));
}

TEST_F(History, AChangedParameterLeavesNoGhost) {
    const core::Image before = rig_.moving(40);
    rig_.frame.tunings[0].values["radius"].x = 0.2F;
    expectNoGhosts(before, rig_.moving());
}

TEST_F(History, AMovedLightShowsAtOnce) {
    const core::Image before = rig_.moving(40);
    rig_.frame.tunings[0].light = {0, -5, -5};
    expectNoGhosts(before, rig_.moving());
}

TEST_F(History, AMovingCameraLeavesNoTrail) {
    const core::Image before = rig_.moving(40);
    core::Image last;
    for (int i = 0; i < 8; ++i) {
        rig_.frame.camera.eye.x += 0.07F;
        last = rig_.moving();
    }
    expectNoGhosts(before, last);
}

TEST_F(History, AnAnimatedWorkLeavesNoTrailAndNeverRests) {
    rig_.moving(40);
    core::Image before;
    core::Image last;
    for (int i = 0; i < 40; ++i) {
        rig_.frame.time += 0.16;
        last = rig_.moving();
        if (i == 30) before = last;  // the ball ends where it began, so the first picture has no ghost
    }
    EXPECT_FALSE(rig_.renderer.resting());
    expectNoGhosts(before, last);
}

TEST_F(History, AShrunkenOneComesBackToFullSize) {
    // The stripes are two pixels wide, which a history of half the size cannot hold.
    Rig rig(
        {scratch_.write("stripes.glsl", R"(float sdf(vec3 p) { return max(max(abs(p.x), abs(p.y)), abs(p.z)) - 0.9; }
    Material material(vec3 p) { return Material(vec3(0), 1.0, 0.0, vec3(step(0.5, fract(p.x * 9.0)))); })"),
         "--solo", "--eye", "0,0,3.3"});
    rig.frame.quality = player::kLow;
    const auto contrastOf = [](const core::Image& picture) {
        int sum = 0;
        for (int x = 60; x < 100; ++x) sum += std::abs(picture.at(x + 1, 45).r - picture.at(x, 45).r);
        return sum;
    };
    core::Image shrunken;
    for (int i = 0; i < 8; ++i) {
        rig.frame.camera.eye.y += 0.02F;
        shrunken = rig.moving();
    }
    const core::Image converged = rig.moving(33);
    EXPECT_TRUE(rig.renderer.resting());
    const core::Image still = rig.still(16);
    EXPECT_LT(contrastOf(shrunken), 0.5 * contrastOf(still));
    EXPECT_GT(contrastOf(converged), 0.45 * contrastOf(still));
}

TEST_F(History, AHiddenAnimatedWorkLetsThePictureRest) {
    scratch_.write("wall.glsl", "float sdf(vec3 p) { return -1.0; }");
    scratch_.write("clock.frag", painting("fract(iTime), 0, 1"));
    Rig rig({scratch_.write("g.toml", R"(exhibit = [{source = "wall.glsl", position = [0, 1.6, 0], size = 2},
                                                          {source = "clock.frag", position = [0, 1.6, -3], size = 1}])"),
             "--eye", "0,1.6,2", "--target", "0,1.6,0"});
    rig.frame.quality = player::kMedium;
    rig.frame.quality.floorReflection = false;  // the floor would mirror the canvas
    const auto restsSoon = [&] {
        for (int i = 0; i < 36; ++i) {
            rig.frame.time += 0.02;
            rig.moving();
        }
        return rig.renderer.resting();
    };
    EXPECT_TRUE(restsSoon());
    rig.look({3, 1.6, 0}, {0, 1.6, -3});
    EXPECT_FALSE(restsSoon());
}

}  // namespace
}  // namespace tests
