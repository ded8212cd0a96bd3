// Reflection probes, the waxed floor and mirrors.
#include "support/dark_room.hpp"

namespace tests {
namespace {

using Reflection = DarkRoom;

constexpr const char* kChrome = R"(uniform float roughness = 0.0;
    float sdf(vec3 p) { return length(p) - 0.7; }
    Material material(vec3 p) { return Material(vec3(0.95), roughness, 1.0, vec3(0)); })";

TEST_F(Reflection, AMetalShowsAWorkBehindTheCameraBlurredByItsRoughness) {
    scratch_.write("chrome.glsl", kChrome);
    Rig rig(room(unlit("chrome.glsl", 0, 0) + unlit("ember.glsl", 0, 4), "0,1,2", "0,1,0"));
    const glm::ivec2 aside = rig.pixelOf({0.15F, 1, 0.684F});
    const auto sharp = rig.expose();
    EXPECT_TRUE(near(sharp.lightAt({160, 120}), {0, 0, 1.9F}, 0.05F));
    EXPECT_LT(sharp.lightAt(aside).b, 0.02);

    rig.frame.tunings[0].values["roughness"].x = 0.5F;
    const auto rough = rig.expose();
    EXPECT_THAT(rough.lightAt({160, 120}).b, testing::AllOf(testing::Gt(0.05), testing::Lt(0.5)));
    EXPECT_GT(rough.lightAt(aside).b, 0.025);
}

TEST_F(Reflection, AProbeIsCorrectedForParallax) {
    scratch_.write("sheet.glsl",
                   "float sdf(vec3 p) { return p.z; }\nMaterial material(vec3 p) { return Material(vec3(1), 0.0, 1.0, "
                   "vec3(0)); }");
    scratch_.write("flag.frag", painting("vec3(0, step(0.5 * iResolution.x, p.x), 0)"));
    Rig rig(room(unlit("sheet.glsl", 0, 2) + "{source = 'flag.frag', size = 2, position = [0, 1.2, 5.6]}", "0.8,1,4",
                 "0.5,1,2"));
    // The edge in the middle of the flag is seen where a plane mirror shows it.
    const auto exposure = rig.expose();
    EXPECT_GT(exposure.lightAt(rig.pixelOf({-0.12F, 1, -1.6F})).g, 1);
    EXPECT_LT(exposure.lightAt(rig.pixelOf({0.12F, 1, -1.6F})).g, 0.1);
}

TEST_F(Reflection, AMovingPicturesProbeFollowsAChangeAndThenRests) {
    scratch_.write("chrome.glsl", kChrome);
    Rig rig(room(unlit("chrome.glsl", 0, 0) + unlit("ember.glsl", 0, 4), "0,1,2", "0,1,0"));
    rig.frame.quality = player::kLow;
    EXPECT_GT(shownAt(rig.moving(50), {160, 120}).b, 200);
    rig.frame.tunings[1].values["glow"] = {2, 0, 0, 0};
    const glm::vec3 after = shownAt(rig.moving(70), {160, 120});
    EXPECT_GT(after.r, 200);
    EXPECT_LT(after.b, 40);
    EXPECT_TRUE(rig.renderer.converged());
}

TEST_F(Reflection, APolishedModelHasAProbeToo) {
    scratch_.write("sheet.obj", "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nf 1 2 3 4\n");
    Rig rig(room(unlit("sheet.obj", 0, 0) + unlit("ember.glsl", 0, 4), "0,1,2", "0,1,0"));
    const auto silvered = std::make_shared<show::Model>(*rig.loaded.gallery.exhibits[0].model);
    silvered->meshes[0].material = {.colour = glm::vec3(0.5F), .roughness = 0, .metalness = 1, .twoSided = true};
    rig.loaded.show.exhibits[0].model = rig.loaded.show.hall.props[0].model = silvered;
    EXPECT_TRUE(near(rig.expose().lightAt({160, 120}), {0, 0, 1}, 0.05F));
}

TEST_F(Reflection, AWorkStandsInTheFloorWhereThePlaneMirrorsItExceptAtLow) {
    Rig rig(room(unlit("ember.glsl", 0, 0), "0,1.65,4", "0,0.3,0"));
    const glm::ivec2 image = rig.pixelOf({0, -1, 0});
    const glm::ivec2 asFarAside = rig.pixelOf({1.5F, 0, 0});
    const auto exposure = rig.expose();
    // Fresnel's law gives 0.06 at that angle, of which the blur spreads some away.
    EXPECT_THAT(exposure.lightAt(image).b / 2, testing::AllOf(testing::Gt(0.025), testing::Lt(0.07)));
    EXPECT_LT(exposure.lightAt(asFarAside).b / 2, 0.01);

    rig.frame.quality = player::kMedium;
    const float atMedium = shownAt(rig.moving(12), image).b;
    EXPECT_NEAR(atMedium, shownAt(rig.still(), image).b, 15);
    rig.frame.quality = player::kLow;
    EXPECT_LT(shownAt(rig.moving(12), image).b, atMedium - 25);
}

TEST_F(Reflection, TheFloorMirrorsAWorkBeyondADoorway) {
    Rig rig(room(unlit("ember.glsl", 0, -16), "0,1.65,0", "0,0,-12"));
    const glm::vec3 light = rig.expose().lightAt(rig.pixelOf({0, -1, -16}));
    EXPECT_GT(light.b - light.g, 0.08);
}

TEST_F(Reflection, AMirrorOnAnyWallShowsTheWorksWhereGeometrySays) {
    const auto expectImage = [&](const char* position, const char* eye, glm::vec3 image) {
        Rig rig(room(unlit("ember.glsl", 1, -1), eye, position,
                     fmt::format("[[mirror]]\nposition = [{}]\nwidth = 4\nheight = 2.4", position)));
        const auto exposure = rig.expose();
        EXPECT_TRUE(near(exposure.lightAt(rig.pixelOf(image)), {0, 0, 1.8F}, 0.02F)) << position;
        EXPECT_LT(exposure.lightAt(rig.pixelOf(image + 0.62F * core::kUp)).b, 0.2) << position;
        rig.frame.quality = player::kLow;
        EXPECT_GT(shownAt(rig.moving(5), rig.pixelOf(image)).b, 220) << position;
    };
    expectImage("0,1.5,5.7", "-1,1.65,3", {1, 1, 2 * 5.62F + 1});
    expectImage("-5.5,1.5,0", "-3,1.65,1", {-2 * 5.42F - 1, 1, -1});
}

TEST_F(Reflection, AStillInTilesHasTheSameMirrorAndFloor) {
    Rig rig(room(unlit("ember.glsl", 1, 3), "-1,1.65,0", "0,1,5.7", "[[mirror]]\nposition = [0, 1.5, 5.7]\nwidth = 4"));
    rig.loaded.show.bloom = 0;
    const core::Image whole = rig.still(2);
    rig.frame.tileSide = 100;
    EXPECT_LT(meanDifference(whole, rig.still(2)), 0.05);
}

}  // namespace
}  // namespace tests
