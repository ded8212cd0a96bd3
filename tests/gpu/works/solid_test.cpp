#include "support/rig.hpp"

namespace tests {
namespace {

using Solid = GpuTest;

/// How far a ray goes to a sphere that it starts outside, and by how much it passes inside the outline.
std::pair<float, float> meet(glm::vec3 origin, glm::vec3 direction, glm::vec3 centre, float radius) {
    const float along = glm::dot(centre - origin, direction);
    const float aside = glm::distance(origin + along * direction, centre);
    return {along - std::sqrt(std::max(0.F, radius * radius - aside * aside)), along > 0 ? radius - aside : -1};
}

void expectExactSphere(Rig& rig) {
    const auto exposure = rig.expose();
    const core::Camera& camera = rig.frame.camera;
    int hits = 0;
    for (int i = 0; i < 160 * 90; i += 7) {
        const glm::ivec2 pixel(i % 160, i / 160);
        const glm::vec3 ray = rig.rayThrough(pixel);
        const auto [distance, margin] = meet(camera.eye, ray, {}, 0.8F);
        const float footprint = distance * 1.042F / 90;
        if (margin < -2 * footprint) {
            ASSERT_TRUE(std::isinf(exposure.depthAt(pixel)));
        } else if (margin > 0.1F) {
            ++hits;
            ASSERT_NEAR(exposure.depthAt(pixel), distance * glm::dot(ray, camera.forward()), footprint);
            ASSERT_TRUE(near(exposure.lightAt(pixel) * 2.F - 1.F, (camera.roundedEye() + distance * ray) / 0.8F,
                             0.01F + 3 * footprint));
        }
    }
    EXPECT_GT(hits, 50);
}

TEST_F(Solid, ASpheresDepthAndNormalsAreExactFromOutsideInsideAndOnItsBox) {
    Rig rig({scratch_.write("ball.glsl", kSphere), "--solo", "--view", "normal"});
    for (const glm::vec3 boundary :
         {glm::vec3(0, 0, 1), glm::vec3(1, 0, 1), glm::vec3(1, -1, 1), glm::vec3(0.3, 1, 0)}) {
        for (const float scale : {2.F, 1.03F, 1.02F, 1.012F, 1.001F, 1.F, 0.999F, 0.9F}) {
            SCOPED_TRACE(fmt::format("{} times ({}, {}, {})", scale, boundary.x, boundary.y, boundary.z));
            rig.look(scale * boundary, {0.1F, 0.2F, 0});
            expectExactSphere(rig);
        }
    }
}

TEST_F(Solid, OverlappingSolidsAndTheFloorIntersectByDepth) {
    scratch_.write("ball.glsl", kSphere);
    const std::array<glm::vec3, 2> centres{{{-0.4F, 0.3F, 0}, {0.4F, 0.3F, 0.3F}}};
    const char* gallery = R"(exhibit = [{source = "ball.glsl", size = 2, position = [-0.4, 0.3, 0]},
                                        {source = "ball.glsl", size = 2, position = [0.4, 0.3, 0.3]}])";
    Rig rig({scratch_.write("two.toml", gallery), "--eye", "0,2,-2.5", "--target", "0,0,0", "--fov", "40"});
    const auto exposure = rig.expose();
    const core::Camera& camera = rig.frame.camera;
    for (int i = 0; i < 160 * 90; i += 3) {
        const glm::ivec2 pixel(i % 160, i / 160);
        const glm::vec3 ray = rig.rayThrough(pixel);
        float nearest = -camera.roundedEye().y / ray.y;
        bool grazes = nearest > 5;
        for (const glm::vec3 centre : centres) {
            const auto [distance, margin] = meet(camera.eye, ray, centre, 0.8F);
            grazes = grazes || std::abs(margin) < 0.05F;
            if (margin > 0) nearest = std::min(nearest, distance);
        }
        ASSERT_TRUE(grazes || std::abs(exposure.depthAt(pixel) - nearest * glm::dot(ray, camera.forward())) < 0.04F);
    }
}

TEST_F(Solid, DiffuseLightFollowsLambertsLawAndTheHighlightTheMirrorDirection) {
    Rig rig({scratch_.write("ball.glsl", kSphere), "--solo", "--eye", "0,0,3", "--light", "1000,0,1000", "--view",
             "diffuse", "--size", "320x180"});
    const auto at = [&](float degrees) { return rig.pixelOf(core::orbit({0, 0, 0.8F}, {}, degrees)); };
    const auto diffuse = rig.expose();
    EXPECT_NEAR(diffuse.lightAt(at(-15)).r / diffuse.lightAt(at(45)).r, 0.5, 0.03);
    EXPECT_EQ(diffuse.lightAt(at(-55)).r, 0);
    rig.frame.viewMode = player::ViewMode::Specular;
    const auto specular = rig.expose();
    EXPECT_GT(specular.lightAt(at(19.5F)).r, 5 * specular.lightAt(at(45)).r);
    EXPECT_GT(specular.lightAt(at(19.5F)).r, 5 * specular.lightAt(at(-5)).r);
}

TEST_F(Solid, ShadesAndOccludesItself) {
    const auto file = scratch_.write("a.glsl", "float sdf(vec3 p) { return min(p.y + 0.3, length(p) - 0.3); }");
    Rig rig({file, "--solo", "--eye", "0,2,2", "--light", "-100,70,0", "--view", "shadow", "--size", "320x180"});
    const auto shadow = rig.expose();
    EXPECT_EQ(shadow.lightAt(rig.pixelOf({0.43F, -0.3F, 0})).r, 0);
    EXPECT_EQ(shadow.lightAt(rig.pixelOf({-0.6F, -0.3F, 0})).r, 1);
    rig.frame.viewMode = player::ViewMode::Occlusion;
    const auto occlusion = rig.expose();
    EXPECT_LT(occlusion.lightAt(rig.pixelOf({0, -0.3F, 0.16F})).r, 0.6);
    EXPECT_GT(occlusion.lightAt(rig.pixelOf({0, -0.3F, 0.8F})).r, 0.95);
}

TEST_F(Solid, AnAuthorMayUseTheEnginesNames) {
    const char* code = R"(uniform float uTime;
                          uniform float roughness = 0.8;
                          #define uNear 7
                          struct Ray { float roughness; };
                          float march(Ray ray) { return ray.roughness; }
                          float sdf(vec3 p) { return length(p) - march(Ray(roughness)) + uTime; })";
    Rig rig({scratch_.write("a.glsl", code), "--solo", "--view", "normal"});
    rig.look({0, 0, 2}, {});
    expectExactSphere(rig);
}

TEST_F(Solid, TheMandelboxGivesItsReferenceDistances) {
    const std::map<std::string, float> distances{{"3, 0, 0", 1.000024F},
                                                 {"2.1, 2.1, 2.1", 0.173231F},
                                                 {"1.9, 1.9, 1.5", 0.028283F},
                                                 {"1.95, 1.5, 1.0", 0.072822F},
                                                 {"1.6, 1.6, 1.6", 0.086635F}};
    // The reference values are for 15 rounds, so the orbit skips the other 15 of the default.
    const char* fifteenRounds = R"(#include "exhibits/mandelbox.glsl"
        float fifteenRounds(vec3 p) { return distanceFrom(vec4(p, 1), p, iterations - 15); })";
    for (const auto& [point, distance] : distances) {
        EXPECT_NEAR(evaluate(fifteenRounds, "vec4(fifteenRounds(vec3(" + point + ")))").x, distance, 2e-5);
    }
}

}  // namespace
}  // namespace tests
