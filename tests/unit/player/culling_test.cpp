// The bounds on which dirty rectangles and the works' layers rely.
#include "player/frame/portal_culler.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

TEST(Culling, ASpotlightFromAboveCutsAKnownSquareOutOfTheFloor) {
    const core::SpotFrustum frustum({.halfSize = glm::vec3(0.5F), .centre = {1, 1, 2}}, {1, 5, 2});
    const float half = 5 * frustum.camera.slope();
    const core::Aabb lit = frustum.clipped({{-9, 0, -9}, {9, 0, 2.3F}});
    EXPECT_TRUE(near(lit.low, {1 - half, 0, 2 - half}, 0.003F));
    EXPECT_TRUE(near(lit.high, {1 + half, 0, 2.3F}, 0.003F));
    EXPECT_TRUE(frustum.clipped({{1.7F, 4, 1}, {3, 5, 3}}).empty()) << "beside its tip";
    EXPECT_FALSE(frustum.clipped({glm::vec3(-99), glm::vec3(99)}).empty()) << "all round it";
}

TEST(Culling, ABoxThatReachesBehindTheEyeCoversOnlyItsOwnSide) {
    const glm::mat4 clipFromView = core::Camera{.fov = 90}.clipFromView(1);
    const player::ScreenRect rect = player::ScreenRect::of({{1, -1, -4}, {2, 1, 3}}, clipFromView);
    EXPECT_NEAR(rect.low.x, 0.25, 1e-5);
    EXPECT_EQ(rect.high, glm::vec2(1));
}

TEST(Culling, EveryVisiblePointOfABoxIsInItsScreenRect) {
    Random random;
    const auto point = [&] { return random.point(0.5F) + 0.5F; };
    const glm::mat4 clipFromView = core::Camera().clipFromView(1.7F);
    int visible = 0;
    for (int i = 0; i < 500; ++i) {
        const core::Aabb box = core::Aabb::around(4.F * point() - 2.F, 2.F * point());
        const player::ScreenRect rect = player::ScreenRect::of(box, clipFromView);
        for (int j = 0; j < 20; ++j) {
            const glm::vec4 clip = clipFromView * glm::vec4(glm::mix(box.low, box.high, point()), 1);
            if (clip.w < 0.01F || std::max(std::abs(clip.x), std::abs(clip.y)) > clip.w) continue;
            const glm::vec2 shown = clip / clip.w;
            ASSERT_EQ(shown, glm::clamp(shown, rect.low - 1e-4F, rect.high + 1e-4F)) << i;
            ++visible;
        }
    }
    EXPECT_GT(visible, 500);
}

}  // namespace
}  // namespace tests
