#include "core/camera.hpp"

#include "core/box.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

TEST(Camera, WhatItLooksAtIsInTheMiddleAndTheHorizonIsLevel) {
    Random random;
    for (int i = 0; i < 200; ++i) {
        core::Camera camera{.eye = random.point(10)};
        const glm::vec3 target = random.point(10);
        camera.lookAt(target);
        const glm::vec3 seen = glm::inverse(camera.worldFromView()) * glm::vec4(target, 1);
        EXPECT_TRUE(near(seen, {0, 0, -glm::distance(camera.roundedEye(), target)}, 1e-4F));
        EXPECT_NEAR(camera.worldFromView()[0].y, 0, 1e-6);
    }
}

TEST(Camera, NeverTurnsUpsideDown) {
    Random random;
    core::Camera camera;
    for (int i = 0; i < 200; ++i) {
        camera.turn(random.point(3));
        EXPECT_GE(camera.worldFromView()[1].y, -1e-6);
    }
}

TEST(Camera, OrbitsAnticlockwiseFromAbove) {
    EXPECT_TRUE(near(core::orbit({1, 5, 2}, {1, 0, 0}, 90), {3, 5, 0}, 1e-5F));
}

TEST(Camera, AShiftMovesWhatIsAheadAndKeepsItsSize) {
    core::Camera camera{.eye = {1, 2, 3}, .yaw = 0.4F, .pitch = -0.2F, .fov = 90};
    camera.shiftLeft(0.2F, 2);
    EXPECT_TRUE(near({camera.project(camera.ahead(5), 2).value_or(glm::vec2(9)), 0}, {-0.4F, 0, 0}, 1e-5F));
    EXPECT_TRUE(near(camera.directionThrough({-0.4F, 0}, 2), camera.forward(), 1e-5F));
    const glm::vec4 clip = camera.clipFromView(2) * glm::vec4(1, 1, -1, 1);
    EXPECT_TRUE(near({clip.x, clip.y, clip.w}, {0.1F, 1, 1}, 1e-5F));
    EXPECT_FALSE(camera.project(camera.ahead(-1), 2));
}

TEST(Box, KeepsANanometreInTheLastRoom) {
    core::Box box{.turn = 90, .scale = 0.5F};
    box.moveTo({2.3, 1.6, -26.1});
    const glm::dvec3 own = box.toObject(glm::dvec3(2.3 + 1e-9, 1.6, -26.1));
    EXPECT_TRUE(near(1e9 * own, {0, 0, 2}, 1e-3F));
    EXPECT_LT(glm::distance(box.toWorld(own), {2.3 + 1e-9, 1.6, -26.1}), 1e-13);
}

TEST(Aabb, IsNeverCulledWhileAPointOfItIsInView) {
    Random random;
    for (int i = 0; i < 500; ++i) {
        core::Camera camera{.eye = random.point(3)};
        const glm::vec3 inside = random.point(1);
        camera.lookAt(inside);
        camera.turn(random.point(0.3F));
        const auto clipFromWorld = camera.clipFromView(1) * glm::inverse(camera.worldFromView());
        EXPECT_TRUE(core::Box().own().mayShow(clipFromWorld));
        EXPECT_FALSE(core::Aabb::around(camera.ahead(-5), glm::vec3(1)).mayShow(clipFromWorld));
    }
}

}  // namespace
}  // namespace tests
