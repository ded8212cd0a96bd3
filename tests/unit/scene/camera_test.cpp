#include "scene/geometry/camera.hpp"

#include "scene/geometry/box.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

TEST(Camera, WhatItLooksAtIsInTheMiddleAndTheHorizonIsLevel) {
    Random random;
    for (int i = 0; i < 200; ++i) {
        scene::Camera camera{.eye = random.point(10)};
        const glm::vec3 target = random.point(10);
        camera.lookAt(target);
        const glm::vec3 seen = glm::inverse(camera.worldFromView()) * glm::vec4(target, 1);
        EXPECT_TRUE(near(seen, {0, 0, -glm::distance(camera.eye, target)}, 1e-4F));
        EXPECT_NEAR(camera.worldFromView()[0].y, 0, 1e-6);
    }
}

TEST(Camera, NeverTurnsUpsideDown) {
    Random random;
    scene::Camera camera;
    for (int i = 0; i < 200; ++i) {
        camera.turn(random.point(3));
        EXPECT_GE(camera.worldFromView()[1].y, -1e-6);
    }
}

TEST(Camera, OrbitsAnticlockwiseFromAbove) {
    EXPECT_TRUE(near(scene::orbit({1, 5, 2}, {1, 0, 0}, 90), {3, 5, 0}, 1e-5F));
}

TEST(Aabb, IsNeverCulledWhileAPointOfItIsInView) {
    Random random;
    for (int i = 0; i < 500; ++i) {
        scene::Camera camera{.eye = random.point(3)};
        const glm::vec3 inside = random.point(1);
        camera.lookAt(inside);
        camera.turn(random.point(0.3F));
        const auto clipFromWorld = camera.clipFromView(1) * glm::inverse(camera.worldFromView());
        EXPECT_TRUE(scene::Box().own().mayShow(clipFromWorld));
        EXPECT_FALSE(scene::Aabb::around(camera.eye - 5.F * camera.forward(), glm::vec3(1)).mayShow(clipFromWorld));
    }
}

}  // namespace
}  // namespace tests
