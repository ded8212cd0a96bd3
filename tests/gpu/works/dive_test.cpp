#include "studio/photo/still_renderer.hpp"
#include "support/rig.hpp"

namespace tests {
namespace {

using Dive = GpuTest;

TEST_F(Dive, AFlyerSlowsWithTheDistanceAndNeverPassesThrough) {
    Rig rig({scratch_.write("sheet.glsl", "float sdf(vec3 p) { return abs(p.z) - 1e-5; }"), "--solo"});
    const player::SdfQuery probe = rig.patientSdfQuery();
    player::Visitor visitor{.camera = {.eye = {0, 0, 1}}, .flying = true};
    const auto ratioAfter = [&](float seconds, bool running) {
        const double before = visitor.camera.eye.z;
        visitor.move({{0, 0, 1}, running}, seconds, rig.loaded.show.hall, probe);
        return visitor.camera.eye.z / before;
    };
    const double first = ratioAfter(2, false);
    EXPECT_LT(first, 0.1F);
    EXPECT_NEAR(ratioAfter(2, false), first, 0.002F);
    for (int i = 0; i < 20; ++i) EXPECT_GT(ratioAfter(0.5F, true), 0);
    EXPECT_LT(visitor.camera.eye.z, 2e-4F);
}

/// The window's way: each move has only what the frames before it have measured.
TEST_F(Dive, AFlyerClosesInOnAThinSheetByWhatEarlierFramesMeasured) {
    Rig rig(
        {scratch_.write("sheet.glsl", "float sdf(vec3 p) { return abs(p.z) - 1e-5; }"), "--solo", "--size", "32x18"});
    const player::SdfQuery probe = std::bind_front(&player::Renderer::sample, &rig.renderer);
    for (const int lag : {1, 3}) {
        player::Visitor visitor{.camera = {.eye = {0.13F, 0.21F, 3}}, .flying = true};
        for (int frame = 0; frame < 90; ++frame) {
            rig.frame.camera = visitor.camera;
            if (frame % lag == 0) rig.moving();
            visitor.move({{0, 0, 1}, true}, 0.08F, rig.loaded.show.hall, probe);
            ASSERT_GT(visitor.camera.eye.z, 1e-5F) << frame;
        }
        EXPECT_LT(visitor.camera.eye.z, 2e-4F) << lag;
    }
}

TEST_F(Dive, TheNearPlaneFollowsTheSurface) {
    Rig rig({scratch_.write("slab.glsl", "float sdf(vec3 p) { return dot(p, vec3(0.6, 0, 0.8)); }"), "--solo", "--eye",
             "0,0,0.001", "--target", "0,0,0", "--view", "normal"});
    EXPECT_TRUE(near(rig.still().at(80, 45), 255.F * glm::vec3(0.8F, 0.5F, 0.9F), 2));
}

TEST_F(Dive, AnEyeAMillionthFromASurfaceDoesNotSeeThroughIt) {
    Rig rig({scratch_.write("shell.glsl", "float sdf(vec3 p) { return abs(length(p) - 0.8) - 1e-5; }"), "--solo",
             "--eye", "0,0,0.800011", "--target", "0,0,0", "--view", "depth"});
    EXPECT_EQ(rig.still().at(80, 45).r, 255);  // the far side of the shell would be 182
}

TEST_F(Dive, ATinyBallIsAsRoundInTheLastRoomAsAlone) {
    const std::string ball = scratch_.write("ball.glsl", "float sdf(vec3 p) { return length(p) - 1e-6; }");
    const std::string gallery = scratch_.write(
        "far.toml", "exhibit = [{source = 'ball.glsl', position = [2.3, 1.6, -26.1], size = 2, turn = 30}]");
    for (Words words : {Words{ball, "--solo", "--eye", "0,0,4e-6", "--target", "0,0,0"},
                        Words{gallery, "--eye", "2.3,1.6,-26.099996", "--target", "2.3,1.6,-26.1"}}) {
        words.insert(words.end(), {"--view", "depth"});
        const core::Image picture = Rig(words).still();
        const float radius = 45 * std::tan(std::asin(0.25F)) / std::tan(glm::radians(27.5F));
        for (int i = 0; i < 160 * 90; ++i) {
            const float outside = glm::distance(glm::vec2(i % 160, i / 160) + 0.5F, {80, 45}) - radius;
            ASSERT_TRUE(std::abs(outside) < 1 || (picture.pixels[i].r == 255) == (outside < 0)) << words[0] << ' ' << i;
        }
    }
}

/// A ball of 1 mm floats 4 mm before a wall, and the eye is 6 mm before that. The torch is up and to the left.
TEST_F(Dive, TheTorchCastsShadowsAndTheHazeDimsWhatIsFar) {
    const char* code = "float sdf(vec3 p) { return min(p.z + 0.004, length(p) - 0.001); }";
    Rig rig(
        {scratch_.write("ball.glsl", code), "--solo", "--eye", "0,0,0.007", "--target", "0,0,0", "--view", "shadow"});
    const glm::vec3 torch = glm::vec3(0, 0, 0.007F) + 0.006F * glm::vec3(-0.68F, 0.62F, 0.1F);
    const glm::vec3 shadow = torch * -0.004F / torch.z;
    const auto levelAt = [&](glm::vec3 point) { return rig.still().at(rig.pixelOf(point).x, rig.pixelOf(point).y); };
    EXPECT_LT(levelAt(shadow).r, 20);
    EXPECT_GT(levelAt(shadow * glm::vec3(-1, -1, 1)).r, 240);

    rig.frame.viewMode = player::ViewMode::Lit;
    rig.look({0, 0, 0.007}, {0, 1, -0.5});
    const glm::ivec3 close = levelAt({0, 0.01F, -0.004F});
    const glm::ivec3 far = levelAt({0, 0.5F, -0.004F});
    EXPECT_GT(close.r, close.b);
    EXPECT_GT(far.b, far.r + 20);
}

TEST_F(Dive, APhotographOfADeepDiveIsAPlainStill) {
    Rig rig({scratch_.write("ball.glsl", kSphere), "--solo", "--eye", "0,0,0.800003", "--size", "16x9"});
    EXPECT_FALSE(studio::obstacleToTracing(rig.renderer, rig.frame).empty());
    const core::Image plain = rig.still();
    rig.photo.emplace();
    EXPECT_EQ(meanDifference(rig.still(), plain), 0);
    rig.look({0, 0, 0.80005}, {});
    EXPECT_TRUE(studio::obstacleToTracing(rig.renderer, rig.frame).empty());
}

/// Crisp detail makes neighbouring normals differ, and unlike noise, it is the same in a picture twice as fine.
TEST_F(Dive, TheMandelboxHasDetailAThousandTimesCloser) {
    Rig rig({"--solo", "--exhibit", "mandelbox", "--view", "normal", "--size", "320x180", "--eye",
             "0.774253,-0.291580,1.970600", "--target", "0.773552,-0.293215,1.965927"});
    const core::Image fine = rig.still(4);
    rig.frame.size /= 2;
    const core::Image coarse = rig.still(16);
    core::Image shrunk(coarse.size);
    core::Image shifted(coarse.size);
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
