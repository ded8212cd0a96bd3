#include "support/studio.hpp"

namespace tests {
namespace {

class History : public GpuTest {
protected:
    History() { studio_.frame.quality = render::kMedium; }

    /// How many pixels have a channel outside the range that a still of the same frame has within 4 pixels of them.
    int ghostsIn(const base::Image& picture) {
        constexpr int kSlack = 4;  // levels
        const base::Image truth = studio_.still(4);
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
    void expectNoGhosts(const base::Image& before, const base::Image& after) {
        constexpr int kStrayPixels = 15;  // jittered rays alias the highlight and the outline; 1% of the ball
        EXPECT_LE(ghostsIn(after), kStrayPixels);
        EXPECT_GT(ghostsIn(before), 10 * kStrayPixels);
    }

    Studio studio_{{scratch_.write("ball.glsl", R"(uniform float radius = 0.4;
                        float sdf(vec3 p) { return length(p - vec3(0.5 * sin(uTime), 0, 0)) - radius; })"),
                    "--solo", "--eye", "0,0,2", "--size", "200x120"}};
};

TEST_F(History, StandingStillConvergesAndThenRests) {
    const base::Image first = studio_.moving();
    const base::Image converged = studio_.moving(32);
    EXPECT_TRUE(studio_.renderer.resting());
    const base::Image truth = studio_.still(16);
    EXPECT_LT(meanDifference(converged, truth), 0.3);
    EXPECT_LT(meanDifference(converged, truth), meanDifference(first, truth) / 3);
}

TEST_F(History, LowComesToRestAsCleanAsMedium) {
    const base::Image medium = studio_.moving(33);
    studio_.renderer.forgetHistory();
    studio_.frame.quality = render::kLow;
    const base::Image low = studio_.moving(33);
    EXPECT_TRUE(studio_.renderer.resting());
    const base::Image truth = studio_.still(16);
    EXPECT_LT(meanDifference(low, truth), 1.3 * meanDifference(medium, truth));
}

TEST_F(History, AChangedParameterLeavesNoGhost) {
    const base::Image before = studio_.moving(40);
    studio_.frame.tunings[0].values["radius"].x = 0.2F;
    expectNoGhosts(before, studio_.moving());
}

TEST_F(History, AMovedLightShowsAtOnce) {
    const base::Image before = studio_.moving(40);
    studio_.frame.tunings[0].light = {0, -5, -5};
    expectNoGhosts(before, studio_.moving());
}

TEST_F(History, AMovingCameraLeavesNoTrail) {
    const base::Image before = studio_.moving(40);
    base::Image last;
    for (int i = 0; i < 8; ++i) {
        studio_.frame.camera.eye.x += 0.07F;
        last = studio_.moving();
    }
    expectNoGhosts(before, last);
}

TEST_F(History, AnAnimatedWorkLeavesNoTrailAndNeverRests) {
    studio_.moving(40);
    base::Image before;
    base::Image last;
    for (int i = 0; i < 40; ++i) {
        studio_.frame.time += 0.16;
        last = studio_.moving();
        if (i == 30) before = last;  // the ball ends where it began, so the first picture has no ghost
    }
    EXPECT_FALSE(studio_.renderer.resting());
    expectNoGhosts(before, last);
}

TEST_F(History, AShrunkenOneComesBackToFullSize) {
    studio_.frame.quality = render::kLow;
    for (int i = 0; i < 8; ++i) {
        studio_.frame.camera.eye.x += 0.02F;
        EXPECT_EQ(studio_.moving().size, studio_.frame.size);
    }
    const base::Image converged = studio_.moving(33);
    EXPECT_TRUE(studio_.renderer.resting());
    EXPECT_LT(meanDifference(converged, studio_.still(16)), 0.4);
}

TEST_F(History, AHiddenAnimatedWorkLetsThePictureRest) {
    scratch_.write("wall.glsl", "float sdf(vec3 p) { return -1.0; }");
    scratch_.write("clock.frag", painting("fract(iTime), 0, 1"));
    Studio studio({scratch_.write("g.toml", R"(exhibit = [{source = "wall.glsl", position = [0, 1.6, 0], size = 2},
                                                          {source = "clock.frag", position = [0, 1.6, -3], size = 1}])"),
                   "--eye", "0,1.6,2", "--target", "0,1.6,0"});
    studio.frame.quality = render::kMedium;
    studio.frame.quality.floorReflection = false;  // the floor would mirror the canvas
    const auto restsSoon = [&] {
        for (int i = 0; i < 36; ++i) {
            studio.frame.time += 0.02;
            studio.moving();
        }
        return studio.renderer.resting();
    };
    EXPECT_TRUE(restsSoon());
    studio.look({3, 1.6, 0}, {0, 1.6, -3});
    EXPECT_FALSE(restsSoon());
}

}  // namespace
}  // namespace tests
