// The path tracer, on scenes whose radiance is known exactly.
#include "studio/photo/still_renderer.hpp"
#include "support/rig.hpp"

namespace tests {
namespace {

/// A hollow with a radius of 0.9, and a ball in it.
constexpr const char* kShell = R"(
uniform float albedo = 0.0, ball = -1.0, roughness = 0.0, metalness = 1.0;
float sdf(vec3 p) { return min(0.9 - length(p), length(p) - ball); }
Material material(vec3 p) {
    if (length(p) < 0.6) return Material(vec3(1), roughness, metalness, vec3(0));
    return Material(albedo * vec3(1, 0.5, 0), 1.0, 0.0, vec3(1));
})";

class PathTracing : public GpuTest {
protected:
    /// A work in the glowing shell, which stands on the floor. The camera is in it too.
    Words furnace(const std::string& code) const {
        scratch_.write("shell.glsl", kShell);
        scratch_.write("work.glsl", code);
        const std::string place = "size = 2, position = [0, 1, 0], light_strength = 0}";
        return {scratch_.write("gallery.toml", "exhibit = [{source = 'shell.glsl', " + place +
                                                   ", {source = 'work.glsl', " + place + "]"),
                "--size",
                "24x24",
                "--eye",
                "0,1,0.8",
                "--target",
                "0,1,0",
                "--fov",
                "30"};
    }

    Words shell() const {
        return {scratch_.write("shell.glsl", kShell),
                "--solo",
                "--size",
                "24x24",
                "--eye",
                "0,0,0.8",
                "--target",
                "0,0,0",
                "--fov",
                "30"};
    }

    static std::vector<glm::vec4> radiance(Rig& rig, int samples,
                                           std::optional<studio::Photo> photo = studio::Photo{.bounces = 200}) {
        rig.frame.samples = samples;

        rig.frame.output.encoding = player::Encoding::Radiance;
        return studio::StillRenderer(rig.renderer).draw({rig.frame, photo}).readFloats();
    }

    static glm::vec4 meanOf(const std::vector<glm::vec4>& pixels) {
        glm::vec4 sum(0);
        for (const glm::vec4& pixel : pixels) sum += pixel;
        return sum / static_cast<float>(pixels.size());
    }
};

TEST_F(PathTracing, InAGlowingShellTheRadianceIsItsEmissionOverOneLessItsAlbedo) {
    Rig rig(shell());
    rig.frame.tunings[0].values["albedo"].x = 0.8F;
    EXPECT_TRUE(near(meanOf(radiance(rig, 64)) / glm::vec4(5, 1 / 0.6F, 1, 1), glm::vec3(1), 0.02F));
    EXPECT_TRUE(near(meanOf(radiance(rig, 16, studio::Photo{.bounces = 2})), {2.44F, 1.56F, 1}, 0.02F));
}

TEST_F(PathTracing, TheErrorFallsAsOneOverTheRootOfTheSamples) {
    Rig rig(shell());
    rig.frame.tunings[0].values["albedo"].x = 0.8F;
    const auto errorWith = [&](int samples) {
        std::vector<glm::vec4> pixels = radiance(rig, samples);
        for (glm::vec4& pixel : pixels) pixel = (pixel - 5.F) * (pixel - 5.F);
        return std::sqrt(meanOf(pixels).r);
    };
    // Stratified samples do somewhat better than independent ones, which would give 4.
    EXPECT_THAT(errorWith(4) / errorWith(64), testing::AllOf(testing::Gt(3.4), testing::Lt(8)));
}

TEST_F(PathTracing, AWhiteBallOfAnyRoughnessVanishesInAFurnace) {
    Rig rig(shell());
    auto& values = rig.frame.tunings[0].values;
    values["ball"].x = 0.25F;
    for (const float metalness : {1.F, 0.F}) {
        for (const float roughness : {0.F, 0.25F, 0.5F, 0.75F, 1.F}) {
            values["metalness"].x = metalness;
            values["roughness"].x = roughness;
            EXPECT_TRUE(near(meanOf(radiance(rig, 32)), glm::vec3(1), 0.015F)) << metalness << ", " << roughness;
        }
    }
}

TEST_F(PathTracing, SoDoesAGlassBall) {
    Rig rig(furnace(R"(uniform float roughness = 0.0;
        float sdf(vec3 p) { return length(p) - 0.25; }
        Material material(vec3 p) { return Material(vec3(1), roughness, 0.0, vec3(0)); }
        Medium medium(vec3 p) { return Medium(vec3(0), vec3(0), vec3(0)); })"));
    for (const float roughness : {0.F, 0.25F, 0.5F, 0.75F, 1.F}) {
        rig.frame.tunings[1].values["roughness"].x = roughness;
        EXPECT_TRUE(near(meanOf(radiance(rig, 32)), glm::vec3(1), 0.015F)) << roughness;
    }
}

TEST_F(PathTracing, AMediumAbsorbsByBeersLawAndOneThatOnlyScattersVanishes) {
    Rig rig(furnace(R"(uniform float absorbs = 1.0;
        Medium medium(vec3 p) {
            vec3 density = vec3(0.5, 1, 2) * float(length(p) < 0.5);
            return Medium(density * (1.0 - absorbs), density * absorbs, vec3(0));
        })"));
    rig.frame.camera.fov = 2;
    EXPECT_TRUE(near(meanOf(radiance(rig, 16)), glm::exp(-glm::vec3(0.5F, 1, 2)), 0.01F));
    rig.frame.tunings[1].values["absorbs"].x = 0;
    EXPECT_TRUE(near(meanOf(radiance(rig, 64)), glm::vec3(1), 0.025F));
}

TEST_F(PathTracing, APointOutOfFocusSpreadsOverTheCircleOfConfusionWithOrWithoutIt) {
    const char* code =
        "float sdf(vec3 p) { return length(p) - 0.06; }\n"
        "Material material(vec3 p) { return Material(vec3(0), 1.0, 0.0, vec3(1)); }";
    Rig rig({scratch_.write("dot.glsl", code), "--solo", "--size", "64x64", "--eye", "0,0,4", "--target", "0,0,0",
             "--fov", "20"});
    for (const auto& photo : {std::optional(studio::Photo{.bounces = 0}), std::optional<studio::Photo>()}) {
        for (const float focus : {2.F, 4.F, 8.F}) {
            rig.frame.lens = {0.8F, focus};
            const std::vector<glm::vec4> pixels = radiance(rig, 64, photo);
            const float pixelAngle = 2 * rig.frame.camera.slope() / 64;
            float light = 0;
            float moment = 0;
            for (int i = 0; i < 64 * 64; ++i) {
                const glm::vec2 at = (glm::vec2(i % 64, i / 64) - 31.5F) * pixelAngle;
                light += pixels[i].r;
                moment += pixels[i].r * glm::dot(at, at);
            }
            // A disc's second moment is half the square of its radius, and the moments of a convolution add up.
            const float radius = std::hypot(0.4F * (1 / focus - 1 / 4.F), 0.06F / 4 + player::kCoarsestDetail / 2);
            EXPECT_NEAR(std::sqrt(2 * moment / light) / radius, 1, 0.08) << focus << ", " << photo.has_value();
        }
    }
}

TEST_F(PathTracing, AlphaIsWhatAMediumHidesWithOrWithoutIt) {
    const char* code = "Medium medium(vec3 p) { return Medium(vec3(0), vec3(length(p) < 0.5), vec3(0)); }";
    Rig rig({scratch_.write("smoke.glsl", code), "--solo", "--size", "33x33", "--eye", "0,0,4", "--target", "0,0,0",
             "--fov", "25"});
    rig.frame.output.transparent = true;
    for (const auto& photo : {std::optional(studio::Photo()), std::optional<studio::Photo>()}) {
        const std::vector<glm::vec4> pixels = radiance(rig, 32, photo);
        EXPECT_NEAR(pixels[pixels.size() / 2].a, 1 - std::exp(-1), 0.02) << photo.has_value();
        EXPECT_NEAR(pixels[0].a, 0, 1e-3) << photo.has_value();
    }
}

}  // namespace
}  // namespace tests
