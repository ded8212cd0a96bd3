#include "scene/navigation/visitor.hpp"
#include "support/studio.hpp"

namespace tests {
namespace {

using Dive = GpuTest;

TEST_F(Dive, AFlyerSlowsWithTheDistanceAndNeverPassesThrough) {
    Studio studio({scratch_.write("sheet.glsl", "float sdf(vec3 p) { return abs(p.z) - 1e-5; }"), "--solo"});
    const scene::Probe probe = studio.patientProbe();
    scene::Visitor visitor{.camera = {.eye = {0, 0, 1}}, .flying = true};
    const auto ratioAfter = [&](float seconds, bool running) {
        const float before = visitor.camera.eye.z;
        visitor.move({{0, 0, 1}, running}, seconds, studio.loaded.hall, probe);
        return visitor.camera.eye.z / before;
    };
    const float first = ratioAfter(2, false);
    EXPECT_LT(first, 0.1F);
    EXPECT_NEAR(ratioAfter(2, false), first, 0.002F);
    for (int i = 0; i < 20; ++i) EXPECT_GT(ratioAfter(0.5F, true), 0);
    EXPECT_LT(visitor.camera.eye.z, 2e-4F);
}

/// The window's way: each move has only what the frames before it have measured.
TEST_F(Dive, AFlyerClosesInOnAThinSheetByWhatEarlierFramesMeasured) {
    Studio studio(
        {scratch_.write("sheet.glsl", "float sdf(vec3 p) { return abs(p.z) - 1e-5; }"), "--solo", "--size", "32x18"});
    const scene::Probe probe = std::bind_front(&render::Renderer::sample, &studio.renderer);
    for (const int lag : {1, 3}) {
        scene::Visitor visitor{.camera = {.eye = {0.13F, 0.21F, 3}}, .flying = true};
        for (int frame = 0; frame < 90; ++frame) {
            studio.frame.camera = visitor.camera;
            if (frame % lag == 0) studio.moving();
            visitor.move({{0, 0, 1}, true}, 0.08F, studio.loaded.hall, probe);
            ASSERT_GT(visitor.camera.eye.z, 1e-5F) << frame;
        }
        EXPECT_LT(visitor.camera.eye.z, 2e-4F) << lag;
    }
}

TEST_F(Dive, TheNearPlaneFollowsTheSurface) {
    Studio studio({scratch_.write("slab.glsl", "float sdf(vec3 p) { return dot(p, vec3(0.6, 0, 0.8)); }"), "--solo",
                   "--eye", "0,0,0.001", "--target", "0,0,0", "--view", "normal"});
    EXPECT_TRUE(near(studio.still().at(80, 45), 255.F * glm::vec3(0.8F, 0.5F, 0.9F), 2));
}

/// Crisp detail makes neighbouring normals differ, and unlike noise, it is the same in a picture twice as fine.
TEST_F(Dive, TheMandelboxHasDetailAThousandTimesCloser) {
    Studio studio({"--solo", "--exhibit", "mandelbox", "--view", "normal", "--size", "320x180", "--eye",
                   "0.774253,-0.291580,1.970600", "--target", "0.773552,-0.293215,1.965927"});
    const base::Image fine = studio.still(4);
    studio.frame.size /= 2;
    const base::Image coarse = studio.still(16);
    base::Image shrunk(coarse.size);
    base::Image shifted(coarse.size);
    for (int i = 0; i < 160 * 90; ++i) {
        glm::ivec4 sum(0);
        for (int j = 0; j < 4; ++j) sum += fine.at(i % 160 * 2 + j % 2, i / 160 * 2 + j / 2);
        shrunk.pixels[i] = sum / 4;
        shifted.pixels[i] = coarse.at((i + 4) % 160, i / 160);
    }
    EXPECT_GT(meanDifference(coarse, shifted), 10);
    EXPECT_LT(meanDifference(coarse, shrunk), 0.7 * meanDifference(coarse, shifted));
}

}  // namespace
}  // namespace tests
