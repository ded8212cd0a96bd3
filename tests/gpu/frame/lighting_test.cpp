// One light for meshes and shaders.
#include "support/rig.hpp"

namespace tests {
namespace {

class Lighting : public GpuTest {
protected:
    Lighting() {
        scratch_.write("ball.glsl", "float sdf(vec3 p) { return length(p - vec3(0, 0.3, 0)) - 0.5; }");
        scratch_.write("floor.glsl", "float sdf(vec3 p) { return p.y + 0.9; }");
    }

    Words gallery(const std::string& exhibits, const Words& more) const {
        Words words{scratch_.write("gallery.toml", "exhibit = [" + exhibits + "]"), "--size", "400x300"};
        words.insert(words.end(), more.begin(), more.end());
        return words;
    }

    /// Its box stands on the floor, so it has no plinth. Its middle is 1.3 m up, and its radius is 0.5 m.
    const std::string ball_ = "{source = 'ball.glsl', size = 2, position = [0, 1, 0], light = [-3, 4.3, 0]}";
    const Words fromAbove_{"--eye", "0,5,-1.5", "--target", "0,0,0", "--view", "shadow"};
};

TEST_F(Lighting, ASpheresShadowFallsWhereGeometrySaysAndFollowsTheLight) {
    Rig rig(gallery(ball_, fromAbove_));
    for (const float side : {1.F, -1.F}) {
        const glm::vec3 light(-3 * side, 4.3F, 0);
        rig.frame.tunings[0].light = light;
        const auto shadow = rig.expose();
        int dark = 0;
        for (int i = 0; i < 14 * 11; ++i) {
            const glm::vec3 floor = glm::vec3(side * static_cast<float>(6 + i % 14), 0, -(i / 14)) / 10.F;
            const glm::vec3 toBall = glm::vec3(0, 1.3F, 0) - light;
            const float miss = glm::length(glm::cross(toBall, glm::normalize(floor - light))) - 0.5F;
            const float lit = shadow.lightAt(rig.pixelOf(floor)).r;
            if (std::abs(miss) < 0.08F) continue;
            ASSERT_NEAR(lit, miss > 0 ? 1 : 0, 0.05) << floor.x << ", " << floor.z;
            dark += miss < 0 ? 1 : 0;
        }
        EXPECT_GT(dark, 50);
    }
}

TEST_F(Lighting, ASolidShadesItsNeighbourInEitherOnesLight) {
    const auto slab = [](const char* light) {
        return fmt::format(", {{source = 'floor.glsl', size = 2, position = [1.2, 1, 0], light = [{}]}}", light);
    };
    Rig inTheSlabsLight(
        gallery("{source = 'ball.glsl', size = 2, position = [0, 1, 0], light = [3, 4.3, 0]}" + slab("-3, 4.3, 0"),
                fromAbove_));
    Rig inTheBallsLight(gallery(ball_ + slab("4, 4.3, 0"), fromAbove_));
    for (Rig* rig : {&inTheSlabsLight, &inTheBallsLight}) {
        const auto shadow = rig->expose();
        EXPECT_LT(shadow.lightAt(rig->pixelOf({1.2F, 0.1F, 0})).r, 0.05);
        EXPECT_GT(shadow.lightAt(rig->pixelOf({1.2F, 0.1F, -0.9F})).r, 0.95);
    }
}

TEST_F(Lighting, AWallShadesAWorkFromALightInTheNextRoom) {
    Rig rig(gallery("{source = 'ball.glsl', size = 2, position = [0, 1, -3]}, {source = 'ball.glsl', room = 2}",
                    {"--eye", "0,2,-5.5", "--target", "0,1.3,-3", "--view", "shadow"}));
    const auto litFrom = [&](glm::vec3 light) {
        rig.frame.tunings[0].light = light;
        return rig.expose().lightAt(rig.pixelOf({0, 1.4F, -3.49F})).r;
    };
    EXPECT_GT(litFrom({0, 2.5F, -8}), 0.95);
    EXPECT_LT(litFrom({4.5F, 2.5F, -8}), 0.05);
}

TEST_F(Lighting, AModelIsLitByLambertsLawAndCastsAShadow) {
    scratch_.write("table.obj", "v -1 0 -1\nv 1 0 -1\nv 1 0 1\nv -1 0 1\nf 1 2 3 4\n");
    Rig rig(gallery("{source = 'table.obj', size = 1.5, position = [0, 1, 0]}",
                    {"--eye", "0,5,-1.5", "--target", "0,0,0", "--view", "diffuse"}));
    const auto lightAt = [&](glm::vec3 point, glm::vec3 light) {
        rig.frame.tunings[0].light = light;
        return rig.expose().lightAt(rig.pixelOf(point)).r;
    };
    EXPECT_NEAR(lightAt({0, 1, 0}, {-3.464F, 3, 0}) / lightAt({0, 1, 0}, {0, 5, 0}), 0.5, 0.02);
    EXPECT_EQ(lightAt({1.4F, 0, 0}, {-3, 4, 0}), 0);
    EXPECT_GT(lightAt({1.4F, 0, -1.3F}, {-3, 4, 0}), 0.01);
}

TEST_F(Lighting, AShadowIsDrawnAgainOnlyWhenSomethingChangesIt) {
    scratch_.write(
        "ball.glsl",
        std::string(kSphere) + "Material material(vec3 p) { return Material(vec3(fract(uTime)), 0.5, 0.0, vec3(0)); }");
    scratch_.write("pulse.glsl", "float sdf(vec3 p) { return length(p) - fract(uTime); }");
    Rig rig(gallery(ball_ + ", {source = 'pulse.glsl', position = [-4, 1, -4]}", {}));
    player::Works works(rig.loaded.show);
    player::MeshPass meshes(rig.loaded.show, rig.loaded.show.hall);
    player::ShadowMaps shadows;
    player::Profiler profiler;
    player::LayerScratch scratch;
    player::Scheduler scheduler;
    const player::LightList none = shadows.unshadowed({});
    std::map<std::string, uint64_t> versions;
    const auto redrawn = [&] {
        const player::VisibleSet visible(rig.loaded.show, rig.frame);
        works.follow(rig.frame, visible);
        scheduler.beginFrame(rig.frame, 0, false);
        const player::LightList list =
            shadows.update({rig.frame, visible, none, meshes, scratch, scheduler, {}}, works, profiler);
        Words maps;
        for (const player::Light& light : list.lights) {
            for (const auto& [map, version] : {std::pair(" own", light.ownVersion), {" others", light.othersVersion}}) {
                if (std::exchange(versions[light.work.name + map], version) != version)
                    maps.push_back(light.work.name + map);
            }
        }
        return maps;
    };

    EXPECT_EQ(redrawn(), (Words{"ball own", "ball others", "pulse own", "pulse others"}));
    rig.frame.time = 0.5;
    EXPECT_EQ(redrawn(), Words{"pulse own"}) << "only the ball's colour moves";
    rig.frame.tunings[0].values["radius"].x = 0.3F;
    EXPECT_EQ(redrawn(), Words{"ball own"});
    rig.frame.tunings[0].light.z += 0.2F;
    EXPECT_EQ(redrawn(), (Words{"ball own", "ball others"}));
    EXPECT_EQ(redrawn(), Words{});
}

/// A metal has no diffuse reflection, and a highlight in its own colour, however it is drawn and whoever lights it.
TEST_F(Lighting, AMetalIsTheSameAsAMeshAndAsASolidUnderItsOwnLightAndANeighbours) {
    const show::Material gold{.colour = {0.9F, 0.5F, 0.1F}, .roughness = 0.4F, .metalness = 1, .twoSided = true};
    // The upright triangle makes its box a cube that stands on the floor, with no plinth.
    scratch_.write("plate.obj", "v -1 0 -1\nv 1 0 -1\nv 1 0 1\nv -1 0 1\nv -1 -1 -1\nv -1 1 -1\nf 4 3 2 1\nf 5 2 6\n");
    scratch_.write("plate.glsl",
                   "float sdf(vec3 p) { return p.y; }\n"
                   "Material material(vec3 p) { return Material(vec3(0.9, 0.5, 0.1), 0.4, 1.0, vec3(0)); }");
    scratch_.write("speck.glsl", "float sdf(vec3 p) { return 1.0; }");
    const auto lightOf = [&](const std::string& exhibits, const char* mode) {
        Rig rig(gallery(exhibits, {"--eye", "2,3,0", "--target", "0,1,0", "--view", mode}));
        for (show::Prop& prop : rig.loaded.show.hall.props) {
            if (prop.role != show::Prop::Role::Work) continue;
            const auto gilded = std::make_shared<show::Model>(*prop.model);
            gilded->meshes[0].material = gold;
            prop.model = gilded;
        }
        return rig.expose().lightAt({200, 150});
    };
    const std::string mesh = "{source = 'plate.obj', size = 2, position = [0, 1, 0], light = [-2, 3, 0]}";
    const std::string solid = "{source = 'plate.glsl', size = 2, position = [0, 1, 0], light = [-2, 3, 0]}";
    const std::string neighbour =
        "{source = 'plate.glsl', size = 2, position = [0, 1, 0], light = [0, -3, 0]}, "
        "{source = 'speck.glsl', size = 1, position = [0, 1, 0], light = [-2, 3, 0]}";
    // In the mirror direction GGX gives f0 / (4 roughness^4 cos^2), and the light arrives at cos = 0.707.
    const glm::vec3 expected =
        glm::vec3(1.9F, 1.72F, 1.45F) * gold.colour / (4 * std::pow(gold.roughness, 4.F) * 0.7071F);
    for (const std::string& exhibits : {mesh, solid, neighbour}) {
        EXPECT_EQ(lightOf(exhibits, "diffuse"), glm::vec3(0)) << exhibits;
        EXPECT_TRUE(near(lightOf(exhibits, "specular") / expected, glm::vec3(1), 0.06F)) << exhibits;
    }
}

TEST_F(Lighting, AHungCanvasKeepsItsAuthorsColours) {
    const char* code =
        "void mainImage(out vec4 c, vec2 p) { c = p.x < iResolution.x / 2.0 ? vec4(1, 0.6, 0, 0) : vec4(0.04, 0.2, "
        "0.8, 1); }";
    Rig rig({scratch_.write("flag.glsl", code)});
    rig.frame.quality = player::kLow;
    for (const core::Image& picture : {rig.still(4), rig.moving(2)}) {
        EXPECT_TRUE(near(picture.at(65, 42), {255, 153, 0}, 1.8F));
        EXPECT_TRUE(near(picture.at(95, 42), {10, 51, 204}, 1.8F));
    }
}

TEST_F(Lighting, ANaNSpreadsThroughNeitherHistoryNorBloom) {
    const auto withGlow = [&](const char* glow) {
        const char* format =
            "{}uniform float zero = 0.0;\nMaterial material(vec3 p) {{ return Material(vec3(0), 1.0, 0.0, "
            "vec3(length(p.xy) < 0.1 ? {} : 0.0)); }}";
        Rig rig({scratch_.write("a.glsl", fmt::format(fmt::runtime(format), kSphere, glow))});
        rig.frame.quality = player::kMedium;
        return rig.moving(30);
    };
    const core::Image clean = withGlow("0.0");
    const core::Image spoilt = withGlow("sqrt(zero - 1.0)");
    EXPECT_LT(meanDifference(clean, spoilt), 0.1);
    EXPECT_GT(meanDifference(clean, withGlow("50.0")), 0.1);
}

TEST_F(Lighting, WorksInRoomsOutOfSightAreNeverCompiled) {
    // Only a driver finds the third room's fault.
    scratch_.write("ball.glsl", kSphere);
    scratch_.write("faulty.glsl", "float sdf(vec3 p) { return p; }");
    const std::string gallery = scratch_.write(
        "g.toml", "exhibit = [{source = 'ball.glsl'}, {source = 'faulty.glsl', position = [0, 1.5, -24]}]");
    const auto lookingAt = [&](const std::string& target) {
        return shaderpixel(
            {"render", gallery, "--size=32x18", "--eye=0,1.65,0", "--target=" + target, "-o", scratch_ / "a.png"});
    };
    const studio::Process::Result atWall = lookingAt("5,1.65,0");
    EXPECT_EQ(atWall.status, 0);
    EXPECT_EQ(atWall.err, "");
    EXPECT_THAT(lookingAt("0,1.65,-24").err, HasSubstr("faulty.glsl:1: error"));
}

}  // namespace
}  // namespace tests
