#include "support/studio.hpp"

namespace tests {
namespace {

class History : public GpuTest {
protected:
    History() { studio_.frame.quality = render::kMedium; }

    /// How many pixels lie far outside the levels that a still of the same frame has around them.
    int ghostsIn(const base::Image& picture) {
        const base::Image truth = studio_.still(4);
        int ghosts = 0;
        for (int y = 4; y < truth.size.y - 4; ++y) {
            for (int x = 4; x < truth.size.x - 4; ++x) {
                std::array<int, 81> around{};
                for (int i = 0; i < 81; ++i) around.at(i) = truth.at(x + i % 9 - 4, y + i / 9 - 4).r;
                const auto [low, high] = std::ranges::minmax(around);
                ghosts += std::abs(picture.at(x, y).r - (low + high) / 2) > high - low + 4 ? 1 : 0;
            }
        }
        return ghosts;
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
    studio_.moving(40);
    studio_.frame.tunings[0].values["radius"].x = 0.2F;
    EXPECT_EQ(ghostsIn(studio_.moving()), 0);
}

TEST_F(History, AMovedLightShowsAtOnce) {
    studio_.moving(40);
    studio_.frame.tunings[0].light = {0, -5, -5};
    EXPECT_EQ(ghostsIn(studio_.moving()), 0);
}

TEST_F(History, AMovingCameraLeavesNoTrail) {
    studio_.moving(40);
    base::Image last;
    for (int i = 0; i < 8; ++i) {
        studio_.frame.camera.eye.x += 0.07F;
        last = studio_.moving();
    }
    EXPECT_EQ(ghostsIn(last), 0);
}

TEST_F(History, AnAnimatedWorkLeavesNoTrailAndNeverRests) {
    studio_.moving(40);
    base::Image last;
    for (int i = 0; i < 40; ++i) {
        studio_.frame.time += 0.16;
        last = studio_.moving();
    }
    EXPECT_FALSE(studio_.renderer.resting());
    EXPECT_EQ(ghostsIn(last), 0);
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
