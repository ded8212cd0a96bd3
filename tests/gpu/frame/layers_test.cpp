// The frame in layers: a hall at full size, works at their own rate, and light that is averaged before the tone map.
#include "support/studio.hpp"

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
    static base::Image arriving(Studio& studio) {
        constexpr int kFrames = 12;
        const glm::vec3 eye = studio.frame.camera.roundedEye();
        base::Image last;
        for (int early = kFrames - 1; early >= 0; --early) {
            studio.frame.camera.eye = eye - glm::vec3(0.013F, 0, 0) * static_cast<float>(early);
            last = studio.moving();
        }
        return last;
    }

    /// How many pixels of a row lie well between the first one's green and the last one's.
    static int blurredAlong(const base::Image& picture, glm::ivec2 middle, int reach) {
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
    Studio studio({scratch_.write("stripes.glsl", R"(vec3 world(vec3 origin, vec3 direction) {
                                                         hitDistance = 0.0;
                                                         return vec3(fract(origin.x * 7919.0 + origin.y * 104729.0) < 0.5 ? 2.0 : 0.0);
                                                     })"),
                   "--solo"});
    const auto meanOfTheMiddle = [](const base::Image& picture) {
        float sum = 0;
        for (int y = 30; y < 60; ++y) {
            for (int x = 65; x < 95; ++x) sum += static_cast<float>(picture.at(x, y).g);
        }
        return sum / 900;
    };
    EXPECT_NEAR(meanOfTheMiddle(studio.still(64)), 221, 3);
    EXPECT_NEAR(meanOfTheMiddle(studio.moving(40)), 221, 6);
}

TEST_F(Layers, AWorksOutlineAndWhatHidesItAreSharpAtLowWhileMoving) {
    scratch_.write("screen.mtl", "newmtl black\nKd 0 0 0\n");
    scratch_.write("screen.obj",
                   "mtllib screen.mtl\nusemtl black\nv -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nf 1 2 3 4\n");
    Studio studio(
        gallery("{source = 'lamp.glsl', size = 2, position = [0, 1.6, 0]}, "
                "{source = 'screen.obj', size = 1, position = [0.7, 1.6, 1.5], light = [0.7, 3, -3]}",
                {"--eye", "0,1.6,4", "--target", "0,1.6,0"}));
    studio.frame.quality = render::kLow;
    const base::Image picture = arriving(studio);
    for (const float height : {1.5F, 1.6F, 1.7F}) {
        EXPECT_LE(blurredAlong(picture, studio.pixelOf({-0.6F, height, 0}), 8), 2) << "its outline";
        EXPECT_EQ(blurredAlong(picture, studio.pixelOf({0.2F, height, 1.5F}), 8), 0) << "the screen's edge";
    }
}

TEST_F(Layers, TheHallIsTheSameAtLowAsAtMediumButForReflectionsAndCloseToAStill) {
    Studio studio(
        gallery("{source = 'lamp.glsl', params = {radius = -1}}", {"--eye", "0,1.65,5.3", "--target", "0,1,0"}));
    studio.frame.quality = render::kLow;
    const base::Image low = arriving(studio);
    studio.frame.quality = render::kMedium;
    studio.frame.quality.floorReflection = false;
    EXPECT_EQ(meanDifference(low, arriving(studio)), 0);
    studio.frame.quality = render::kMedium;
    const base::Image standing = studio.moving(12);
    const base::Image truth = studio.still(16);
    EXPECT_LT(meanDifference(low, truth), 3);
    EXPECT_LT(meanDifference(standing, truth), 0.85 * meanDifference(low, truth));
}

/// Only dirty rectangles of the kept hall and of the light caches are redrawn, so none may be missed.
TEST_F(Layers, AKeptHallFollowsAMovedLightAndAChangedShadow) {
    const Words words =
        gallery("{source = 'lamp.glsl', size = 2, position = [3, 2, -3]}", {"--eye", "0,3,3", "--target", "2,1,-3"});
    const auto change = [](Studio& studio, int step) {
        studio.frame.quality = render::kMedium;
        if (step > 0) studio.frame.tunings[0].values["radius"].x = 0.9F;
        if (step > 1) studio.frame.tunings[0].light = {-1, 2.5F, 0};
    };
    Studio kept(words);
    change(kept, 0);
    base::Image before = kept.moving(34);
    for (const int step : {1, 2}) {
        Studio fresh(words);
        change(fresh, step);
        change(kept, step);
        const base::Image after = kept.moving(34);
        EXPECT_GT(meanDifference(before, after), 0.5);
        EXPECT_LT(meanDifference(after, fresh.moving(34)), 0.02);
        before = after;
    }
}

TEST_F(Layers, AWorkKeepsItsProgramsAndItsIdWhenAReloadMovesIt) {
    scratch_.write("other.glsl", kSphere);
    Studio studio(gallery("{source = 'lamp.glsl'}, {source = 'other.glsl'}"));
    const render::Work* lamp = &studio.renderer.work(0);
    Studio reloaded(gallery("{source = 'other.glsl'}, {source = 'lamp.glsl'}"));
    studio.loaded.gallery = reloaded.loaded.gallery;
    studio.loaded.hall = reloaded.loaded.hall;
    studio.frame = reloaded.frame;
    studio.renderer.adopt({{"lamp"}});

    EXPECT_EQ(&studio.renderer.work(1), lamp);
    EXPECT_EQ(lamp->id().name, "lamp");
    EXPECT_EQ(lamp->status(), render::Status::Ready);
    EXPECT_EQ(studio.renderer.work(0).status(), render::Status::Pending);
    studio.renderer.prepare(0);
    EXPECT_EQ(meanDifference(studio.still(), reloaded.still()), 0);
}

}  // namespace
}  // namespace tests
