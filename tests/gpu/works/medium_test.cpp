#include "support/rig.hpp"

namespace tests {
namespace {

constexpr glm::ivec2 kMiddle{80, 45};

/// It fills its box, and neither scatters nor shades, so its light is known exactly.
constexpr const char* kFog = R"(uniform vec3 absorption = vec3(0);
                                uniform vec3 glow = vec3(0);
                                Medium medium(vec3 p) { return Medium(vec3(0), absorption, glow); })";
constexpr const char* kBall = R"(uniform float index = 1.5;
                                 float sdf(vec3 p) { return length(p) - 0.9; }
                                 float refractiveIndex() { return index; }
                                 Material material(vec3 p) { return Material(vec3(0), 0.0, 0.0, vec3(0)); }
                                )";

class Medium : public GpuTest {
protected:
    void SetUp() override {
        scratch_.write("fog.glsl", kFog);
        scratch_.write("ball.glsl", std::string(kBall) + kFog);
    }

    Words gallery(const std::string& exhibits) const {
        return {scratch_.write("gallery.toml", "exhibit = [" + exhibits + "]")};
    }
};

void set(Rig& rig, const std::string& parameter, glm::vec3 value, size_t exhibit = 0) {
    rig.frame.tunings.at(exhibit).values[parameter] = glm::vec4(value, 0);
}

glm::vec3 middleOf(Rig& rig) { return rig.expose().lightAt(kMiddle); }

/// Over the pixels round a point, since each ray takes other steps.
float greenAround(Rig& rig, glm::vec3 point) {
    const auto exposure = rig.expose();
    float sum = 0;
    for (int i = 0; i < 9; ++i) sum += exposure.lightAt(rig.pixelOf(point) + glm::ivec2(i % 3, i / 3) - 1).g;
    return sum / 9;
}

TEST_F(Medium, ASlabTransmitsByBeerAndLambertsLaw) {
    Rig rig(gallery(R"({source = "fog.glsl", size = 1, position = [0, 2, 0]})"));
    rig.look({0, 2, 2}, {0, 2, 0});
    // Far from the wall behind, which the fog would otherwise shade.
    rig.frame.tunings[0].light = {0, 5, 0};
    const glm::vec3 clear = middleOf(rig);
    const glm::vec3 absorption(0.1F, 0.5F, 1.2F);
    set(rig, "absorption", absorption);
    EXPECT_TRUE(near(middleOf(rig) / clear, glm::exp(-2.F * absorption), 0.01F));
}

TEST_F(Medium, TheCameraMayBeOutsideOnOrInsideAVolume) {
    Rig rig({scratch_ / "fog.glsl", "--solo"});
    // The last is dense enough for the finer steps.
    const glm::vec3 absorption(0.3F, 1, 20);
    set(rig, "absorption", absorption);
    set(rig, "glow", absorption);
    for (const float z : {3.F, 1.03F, 1.F, 0.99F, 0.F, -0.7F}) {
        rig.look({0, 0, z}, {0, 0, -2});
        const float way = 1 + std::min(z - rig.frame.camera.near, 1.F);
        EXPECT_TRUE(near(middleOf(rig), 1.F - glm::exp(-way * absorption), 0.01F)) << z;
    }
}

TEST_F(Medium, AVolumeEndsAtTheScenesDepth) {
    scratch_.write("wall.glsl", "float sdf(vec3 p) { return p.z; }");
    Rig rig(gallery(R"({source = "fog.glsl", size = 2, position = [0, 2, 0]},
                             {source = "wall.glsl", size = 1, position = [0, 2, 0.3]})"));
    rig.look({0, 2, 3}, {0, 2, 0});
    const glm::vec3 clear = middleOf(rig);
    set(rig, "glow", glm::vec3(1));
    EXPECT_TRUE(near(middleOf(rig) - clear, glm::vec3(0.7F), 0.02F));
}

TEST_F(Medium, TheNearerWorkDimsTheFurtherFromBothSides) {
    for (const auto& [second, way] : {std::pair{"fog", 2.F}, {"ball", 1.8F}}) {
        SCOPED_TRACE(second);
        Rig rig(gallery(fmt::format(R"({{source = "fog.glsl", size = 1, position = [0, 2, 0.7]}},
                                             {{source = "{}.glsl", name = "b", size = 1, position = [0, 2, -0.7]}})",
                                    second)));
        for (const size_t exhibit : {0, 1}) set(rig, "absorption", glm::vec3(0.5F), exhibit);
        set(rig, "index", glm::vec3(1), 1);
        rig.frame.camera.fov = 10;  // a ray enters glass two pixels deep
        const glm::vec3 through(std::exp(-1.F), std::exp(-0.5F * way), 1);
        const glm::vec3 own = 1.F - through;
        for (const float side : {1.F, -1.F}) {
            rig.look({0, 2, 3 * side}, {0, 2, 0});
            set(rig, "glow", {}, 0);
            set(rig, "glow", {}, 1);
            const glm::vec3 dark = middleOf(rig);
            set(rig, "glow", {0.5F, 0, 0}, 0);
            set(rig, "glow", {0, 0.5F, 0}, 1);
            const glm::vec3 dimming = side > 0 ? glm::vec3(1, through.r, 0) : glm::vec3(through.g, 1, 0);
            EXPECT_TRUE(near(middleOf(rig) - dark, own * dimming, 0.02F)) << side;
        }
    }
}

TEST_F(Medium, TheCloudsObjectCastsAShaftThatFollowsTheLight) {
    Rig rig({scratch_.write("a.glsl", "#include \"exhibits/cloud.glsl\""), "--solo", "--eye", "0,0.2,3", "--view",
             "diffuse"});
    const glm::vec3 moon(-0.34F, 0.5F, 0.05F), low(-0.87F, 0.5F, 0), high(-0.1F, 0.995F, 0);
    for (const auto& [toLight, other] : {std::pair(low, high), {high, low}}) {
        rig.frame.tunings[0].light = moon + 5.F * toLight;
        set(rig, "billows", {});
        const glm::vec3 behind = moon - 0.55F * toLight;
        const glm::vec3 beside = moon - 0.55F * other;
        set(rig, "objectDensity", {});
        const float openBehind = greenAround(rig, behind);
        const float openBeside = greenAround(rig, beside);
        set(rig, "objectDensity", glm::vec3(90));
        EXPECT_GT(openBehind, 0.015);
        EXPECT_LT(greenAround(rig, behind), 0.3 * openBehind);
        EXPECT_NEAR(greenAround(rig, beside), openBeside, 0.05 * openBeside);
    }
}

TEST_F(Medium, ASphereRefractsBySnellsLaw) {
    // The medium's glow, summed along the ray, tells how far it went inside and where that chord's middle is.
    const char* tracer = "Medium medium(vec3 p) { return Medium(vec3(0), vec3(0), 100.0 * vec3(1, p.xy + 1.0)); }";
    Rig rig({scratch_.write("lens.glsl", std::string(kBall) + tracer), "--solo", "--eye", "0,0,3"});
    for (const float index : {1.F, 1.33F, 1.8F}) {
        set(rig, "index", glm::vec3(index));
        const auto exposure = rig.expose();
        for (const glm::ivec2 offset : {glm::ivec2(6, 0), {-14, 5}, {3, -17}}) {
            const glm::vec3 eye = rig.frame.camera.eye;
            const glm::vec3 ray = rig.rayThrough(kMiddle + offset);
            const float along = -glm::dot(eye, ray);
            const glm::vec3 entry = eye + ray * (along - std::sqrt(0.81F - 9 + along * along));
            const glm::vec3 bent = glm::refract(ray, entry / 0.9F, 1 / index);
            const glm::vec3 middle = entry - bent * glm::dot(entry, bent);
            const glm::vec3 light = exposure.lightAt(kMiddle + offset);
            EXPECT_TRUE(near(light / light.r, {1, middle.x + 1, middle.y + 1}, 0.025F)) << index;
        }
    }
}

TEST_F(Medium, ABallOfGlassTurnsWhatIsFarBehindItOver) {
    scratch_.write("lamp.glsl", R"(float sdf(vec3 p) { return p.z; }
        Material material(vec3 p) { return Material(vec3(0), 1.0, 0.0, 9.0 * vec3(step(0.0, p.xy), 0)); })");
    Rig rig(gallery(R"({source = "ball.glsl", size = 1, position = [0, 2, 1]},
                             {source = "lamp.glsl", size = 3, position = [0, 2, -3]})"));
    rig.look({0, 2, 3.5F}, {0, 2, 0});
    const auto exposure = rig.expose();
    EXPECT_TRUE(near(exposure.lightAt(rig.pixelOf({-0.1F, 2.1F, 1})), {8.6F, 0, 0}, 0.7F));
    EXPECT_TRUE(near(exposure.lightAt(rig.pixelOf({0.1F, 1.9F, 1})), {0, 8.6F, 0}, 0.7F));
}

TEST_F(Medium, GlassReflectsByFresnelsLawHeadOn) {
    Rig rig({scratch_ / "ball.glsl", "--solo", "--eye", "0,0,3", "--light", "0,0,-9"});
    set(rig, "absorption", glm::vec3(50));
    // What does not go in is reflected, so a bright glow inside measures it.
    set(rig, "glow", glm::vec3(5000));
    set(rig, "index", glm::vec3(1));
    const float all = middleOf(rig).g;
    for (const auto& [index, reflectance] : {std::pair{1.33F, 0.02F}, {1.5F, 0.04F}, {2.4F, 0.17F}}) {
        set(rig, "index", glm::vec3(index));
        EXPECT_NEAR(1 - middleOf(rig).g / all, reflectance, 0.008) << index;
    }
}

TEST_F(Medium, VolumesAndGlassCastPartialColouredShadows) {
    for (const auto& [name, way] : {std::pair{"fog", 2.F}, {"ball", 1.8F}}) {
        SCOPED_TRACE(name);
        Rig rig(gallery(
            fmt::format(R"({{source = "{}.glsl", size = 1, position = [0, 2, -4.5], light = [0, 2, -1]}})", name)));
        rig.frame.viewMode = player::ViewMode::Diffuse;
        rig.look({2.5F, 2, -4}, {0, 2, -5.7F});
        const glm::vec3 clear = middleOf(rig);
        const glm::vec3 absorption(0.1F, 0.4F, 0.8F);
        set(rig, "absorption", absorption);
        EXPECT_TRUE(near(middleOf(rig) / clear, glm::exp(-way * absorption), 0.03F));
    }
}

}  // namespace
}  // namespace tests
