// The frame in layers: a hall at full size, works at their own rate, and light that is averaged before the tone map.
#include "support/rig.hpp"

namespace tests {
namespace {

class Layers : public GpuTest {
protected:
    Words gallery(const std::string& exhibits, const Words& more = {}) const {
        Words words{scratch_.write("gallery.toml", "exhibit = [" + exhibits + "]"), "--size", "400x226"};
        words.insert(words.end(), more.begin(), more.end());
        return words;
    }

    /// The last of some frames in which the camera slides sideways, ending where it is now.
    static core::Image arriving(Rig& rig) {
        constexpr int kFrames = 12;
        const glm::vec3 eye = rig.frame.camera.roundedEye();
        core::Image last;
        for (int early = kFrames - 1; early >= 0; --early) {
            rig.frame.camera.eye = eye - glm::vec3(0.013F, 0, 0) * static_cast<float>(early);
            last = rig.moving();
        }
        return last;
    }

    /// How many pixels of a row lie well between the first one's green and the last one's.
    static int blurredAlong(const core::Image& picture, glm::ivec2 middle, int reach) {
        const float first = picture.at(middle.x - reach, middle.y).g;
        const float last = picture.at(middle.x + reach, middle.y).g;
        EXPECT_GT(std::abs(last - first), 100) << "there is no edge here";
        int blurred = 0;
        for (int x = middle.x - reach; x <= middle.x + reach; ++x) {
            const float share = (static_cast<float>(picture.at(x, middle.y).g) - first) / (last - first);
            blurred += share > 0.15F && share < 0.85F ? 1 : 0;
        }
        return blurred;
    }

    const std::string lamp_ = scratch_.write("lamp.glsl", R"(uniform float radius = 0.6;
        float sdf(vec3 p) { return length(p) - radius; }
        Material material(vec3 p) { return Material(vec3(0), 1.0, 0.0, vec3(0, 0.9, 0)); })");
};

TEST_F(Layers, TheToneMapIsTheLibrarysAndCanBeUndone) {
    const std::string code = "#include \"lib/colour.glsl\"\n#include \"engine/common/tone_map.glsl\"";
    const glm::vec4 worst = evaluate(code + R"(
        vec4 worst() {
            vec2 most = vec2(0);
            for (float x = 0.0005; x < 4.0; x *= 1.02) {
                most.x = max(most.x, abs(toneMap(vec3(x)).r - displayFromLinear(filmic(vec3(x))).r));
                most.y = max(most.y, abs(inverseToneMap(toneMap(vec3(x))).r / x - 1.0));
            }
            return vec4(most, 0, 0);
        })",
                                     "worst()");
    EXPECT_LT(worst.x, 1 / 255.0);
    EXPECT_LT(worst.y, 1e-3);
}

/// Half of each pixel has a light of 2 and half is black. Their mean, 1, is level 221; the mean of their levels is 121.
TEST_F(Layers, SamplesAreAveragedBeforeTheToneMap) {
    Rig rig({scratch_.write("stripes.glsl", R"(vec3 world(vec3 origin, vec3 direction) {
                                                         hitDistance = 0.0;
                                                         return vec3(fract(origin.x * 7919.0 + origin.y * 104729.0) < 0.5 ? 2.0 : 0.0);
                                                     })"),
             "--solo"});
    const auto meanOfTheMiddle = [](const core::Image& picture) {
        float sum = 0;
        for (int y = 30; y < 60; ++y) {
            for (int x = 65; x < 95; ++x) sum += static_cast<float>(picture.at(x, y).g);
        }
        return sum / 900;
    };
    EXPECT_NEAR(meanOfTheMiddle(rig.still(64)), 221, 3);
    EXPECT_NEAR(meanOfTheMiddle(rig.moving(40)), 221, 6);
}

TEST_F(Layers, AWorksOutlineAndWhatHidesItAreSharpAtLowWhileMoving) {
    scratch_.write("screen.mtl", "newmtl black\nKd 0 0 0\n");
    scratch_.write("screen.obj",
                   "mtllib screen.mtl\nusemtl black\nv -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nf 1 2 3 4\n");
    Rig rig(
        gallery("{source = 'lamp.glsl', size = 2, position = [0, 1.6, 0]}, "
                "{source = 'screen.obj', size = 1, position = [0.7, 1.6, 1.5], light = [0.7, 3, -3]}",
                {"--eye", "0,1.6,4", "--target", "0,1.6,0"}));
    rig.frame.quality = player::kLow;
    const core::Image picture = arriving(rig);
    for (const float height : {1.5F, 1.6F, 1.7F}) {
        EXPECT_LE(blurredAlong(picture, rig.pixelOf({-0.6F, height, 0}), 8), 2) << "its outline";
        EXPECT_EQ(blurredAlong(picture, rig.pixelOf({0.2F, height, 1.5F}), 8), 0) << "the screen's edge";
    }
}

TEST_F(Layers, TheHallIsTheSameAtLowAsAtMediumButForReflectionsAndCloseToAStill) {
    Rig rig(gallery("{source = 'lamp.glsl', params = {radius = -1}}", {"--eye", "0,1.65,5.3", "--target", "0,1,0"}));
    rig.frame.quality = player::kLow;
    const core::Image low = arriving(rig);
    rig.frame.quality = player::kMedium;
    rig.frame.quality.floorReflection = false;
    EXPECT_EQ(meanDifference(low, arriving(rig)), 0);
    rig.frame.quality = player::kMedium;
    const core::Image standing = rig.moving(12);
    const core::Image truth = rig.still(16);
    EXPECT_LT(meanDifference(low, truth), 3);
    EXPECT_LT(meanDifference(standing, truth), 0.85 * meanDifference(low, truth));
}

/// Only dirty rectangles of the kept hall and of the light caches are redrawn, so none may be missed.
TEST_F(Layers, AKeptHallFollowsAMovedLightAndAChangedShadow) {
    const Words words =
        gallery("{source = 'lamp.glsl', size = 2, position = [3, 2, -3]}", {"--eye", "0,3,3", "--target", "2,1,-3"});
    const auto change = [](Rig& rig, int step) {
        rig.frame.quality = player::kMedium;
        if (step > 0) rig.frame.tunings[0].values["radius"].x = 0.9F;
        if (step > 1) rig.frame.tunings[0].light = {-1, 2.5F, 0};
    };
    Rig kept(words);
    change(kept, 0);
    core::Image before = kept.moving(34);
    for (const int step : {1, 2}) {
        Rig fresh(words);
        change(fresh, step);
        change(kept, step);
        const core::Image after = kept.moving(34);
        EXPECT_GT(meanDifference(before, after), 0.5);
        EXPECT_LT(meanDifference(after, fresh.moving(34)), 0.02);
        before = after;
    }
}

TEST_F(Layers, AWorkKeepsItsProgramsAndItsIdWhenAReloadMovesIt) {
    scratch_.write("other.glsl", kSphere);
    Rig rig(gallery("{source = 'lamp.glsl'}, {source = 'other.glsl'}"));
    const player::Work* lamp = &rig.renderer.work(0);
    Rig reloaded(gallery("{source = 'other.glsl'}, {source = 'lamp.glsl'}"));
    rig.loaded.show = reloaded.loaded.show;
    rig.frame = reloaded.frame;
    rig.renderer.adopt({{"lamp"}});

    EXPECT_EQ(&rig.renderer.work(1), lamp);
    EXPECT_EQ(lamp->id().name, "lamp");
    EXPECT_EQ(lamp->status(), player::Status::Ready);
    EXPECT_EQ(rig.renderer.work(0).status(), player::Status::Pending);
    rig.renderer.prepare(0);
    EXPECT_EQ(meanDifference(rig.still(), reloaded.still()), 0);
}

TEST_F(Layers, AWorkThatIsNotCompiledYetHasASignInItsPlace) {
    scratch_.write("nothing.glsl", "float sdf(vec3 p) { return 1.0; }");
    Rig rig({scratch_ / "nothing.glsl", "--exhibit", "nothing", "--size", "320x180"});
    const glm::vec3 middle = rig.loaded.show.exhibits[0].box.centre;
    rig.look(rig.frame.camera.eye, middle);
    const float metres = glm::distance(rig.frame.camera.roundedEye(), middle);
    EXPECT_GT(rig.expose().depthAt({160, 90}), metres + 1);
    rig.renderer.adopt({});
    ASSERT_EQ(rig.renderer.work(0).status(), player::Status::Pending);
    EXPECT_NEAR(rig.expose().depthAt({160, 90}), metres, 0.05);
}

}  // namespace
}  // namespace tests
