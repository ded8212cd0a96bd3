// Other hosts' distance functions as solids, and their mainVR as windows.
#include "support/rig.hpp"

namespace tests {
namespace {

class Adapted : public GpuTest {
protected:
    /// The distance from the front of the box's middle to the first surface, in the box's units.
    static float depthIn(Rig& rig) {
        rig.look({0, 0, 3}, {0, 0, 0});
        return rig.expose().depthAt({16, 16}) - 3;
    }

    /// In a box of 2 units about the origin.
    float radiusOf(const std::string& code, const std::string& time = "0") const {
        Rig rig({scratch_.write("a.frag", "#pragma kind solid\n#pragma bounds 2\n" + code), "--solo", "--size", "33x33",
                 "--fov", "2", "--time", time});
        return -depthIn(rig);
    }

    static constexpr const char* kImage = "\nvoid mainImage(out vec4 c, vec2 p) { c = vec4(1); }\n";
    std::string ballOnGround_ = scratch_.write(
        "ball.frag",
        std::string("float map(vec3 p) { return min(p.y + 3.0, distance(p, vec3(5, -1, 7)) - 2.0); }") + kImage);
};

TEST_F(Adapted, ABallFillsItsBoxWithoutItsGround) {
    Rig rig({ballOnGround_, "--as", "solid", "--solo", "--size", "33x33", "--fov", "30", "--eye", "0,6,0.01"});
    const Rig::Exposure above = rig.expose();
    EXPECT_NEAR(above.depthAt({16, 16}), 5.05, 0.06);
    EXPECT_GT(above.depthAt(rig.pixelOf({0.9F, -0.5F, 0.9F})), 100);
    const auto sample = rig.patientSdfQuery()(0, {0.9, 0, 0.9});
    EXPECT_NEAR(sample.value_or(player::SdfSample()).clearance, 0.31, 0.05);
}

TEST_F(Adapted, AGalleryFileGivesTheFunctionTheCentreAndTheBounds) {
    scratch_.write(
        "b.frag",
        std::string(
            "float map(vec3 p) { return 9.0; } float lump(vec3 p) { return distance(p, vec3(5, 6, 7)) - 0.5; }") +
            kImage);
    Rig rig({scratch_.write(
                 "g.toml",
                 "exhibit = [{source = 'b.frag', as = 'solid', distance = 'lump', centre = [5, 6, 6.75], bounds = 2}]"),
             "--solo", "--size", "33x33", "--fov", "2"});
    EXPECT_NEAR(depthIn(rig), -0.75, 0.01);
}

TEST_F(Adapted, TheDistanceIsTheRightPartOfTheResult) {
    EXPECT_NEAR(
        radiusOf(std::string("vec2 map(vec3 p, out vec3 q, float time) { return vec2(length(p) - time, 3); }") + kImage,
                 "1.5"),
        1.5, 0.01);
    EXPECT_NEAR(radiusOf("vec4 map(vec3 p) { return vec4(1, 1, 1, length(p) - 0.7); }\n"
                         "void mainImage(out vec4 c, vec2 p) { c = vec4(map(p.xyy).w - map(p.xxy).w); }"),
                0.7, 0.01);
    EXPECT_NEAR(
        radiusOf("vec4 map(vec3 p) { return vec4(1, 1, 1, length(p) - 0.7); }\n"
                 "void mainImage(out vec4 c, vec2 p) { vec4 hit = map(p.xyy); c += hit.w; if (hit.w < 0.1) c = hit; }"),
        0.7, 0.01);
}

TEST_F(Adapted, GlobalsAreSetAsOnTheWayToTheFirstStep) {
    const char* code = R"(float size, growth;
        float map(vec3 p) { return length(p) - size * growth; }
        float march(vec3 p, float factor) { growth = factor; for (int i = 0; i < 9; ++i) p.z += map(p); growth = 0.0; return p.z; }
        void mainImage(out vec4 c, vec2 p) { for (int i = 0; i < 2; ++i) { size = iTime + float(i); c += march(vec3(p, 0), 0.5); } })";
    EXPECT_NEAR(radiusOf(code, "2.5"), 1.25, 0.01);
}

TEST_F(Adapted, ItReadsItsCanvassBuffers) {
    const char* code = R"(#pragma buffer count rows 2
        #pragma channel 0 count
        void count(out vec4 c, vec2 p) { c = texture(iChannel0, vec2(0.5)) + 0.1; }
        float map(vec3 p) { return length(p) - texture(iChannel0, vec2(0.5)).r; })";
    EXPECT_NEAR(radiusOf(code + std::string(kImage), "0.2"), 1.3, 0.01);
}

TEST_F(Adapted, FragmentariumHasItsHelpersItsTrapAndItsPresets) {
    const std::string file = scratch_.write("a.frag", R"(#define providesInit
        #include "DE-Raytracer.frag"
        uniform float Radius; slider[0,1,50]
        vec3 turned;
        void init() { turned = rotationMatrix3(vec3(0, 0, 1), 90.0) * vec3(1, 0, 0); }
        float DE(vec3 p) { orbitTrap = min(orbitTrap, vec4(0, -turned.y, 0, 0)); return length(p) - Radius; }
        #preset Green
        Radius = 40
        OrbitStrength = 1
        Y = 0,1,0,0.3
        #endpreset)");
    Rig rig({file, "--solo", "--size", "33x33", "--fov", "2", "--preset", "a=Green"});
    EXPECT_NEAR(depthIn(rig), -0.95, 0.05);
    const glm::vec3 light = rig.expose().lightAt({16, 16});
    EXPECT_GT(light.g, 4 * light.r);
    rig.frame.tunings[0].values["Radius"].x = 0.1F;
    EXPECT_NEAR(depthIn(rig), -0.95, 0.05);
}

TEST_F(Adapted, AWindowShowsMainVrsColourForEachRay) {
    const std::string file = scratch_.write(
        "a.frag",
        std::string(
            "void mainVR(out vec4 c, vec2 p, vec3 o, vec3 way) { c = vec4(0.2, 0.5 + way.x, -0.6 * way.z, 1); }") +
            kImage);
    Rig rig({file, "--as", "window", "--solo", "--size", "33x33"});
    const glm::vec3 way = rig.rayThrough({22, 16});
    EXPECT_TRUE(near(rig.still().at(22, 16), 255.F * glm::vec3(0.2F, 0.5F + way.x, -0.6F * way.z), 2));
}

TEST_F(Adapted, TheCommandsSayWhatCouldBeAndWhatCannot) {
    EXPECT_EQ(shaderpixel({"check", ballOnGround_}).out,
              "ball: ok\nball: this canvas could also be a solid, of its function map: --as solid\n");
    const std::string flat = scratch_.write("flat.frag", kImage);
    EXPECT_EQ(shaderpixel({"list", scratch_ / "", "--as", "solid"}).out,
              "ball             solid    ball\nflat             canvas   flat\n");
    const auto refused = shaderpixel({"check", flat, "--as", "solid"});
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.err, HasSubstr("flat.frag: error: it cannot be a solid"));
    EXPECT_THAT(shaderpixel({"list", ballOnGround_, "--as", "bal=solid"}).err, HasSubstr(R"(did you mean "ball")"));
    EXPECT_THAT(
        shaderpixel({"check", scratch_.write("no.frag", std::string("float map(vec3 p) { return 1e4; }") + kImage),
                     "--as", "solid", "--solo"})
            .err,
        HasSubstr("warning: probing finds no surface"));
}

}  // namespace
}  // namespace tests
