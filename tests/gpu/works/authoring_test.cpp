// What a 3D work's code may rely on, and what its author is told when it is wrong.
#include "studio/import/effects.hpp"
#include "studio/layout/staging.hpp"
#include "support/rig.hpp"

namespace tests {
namespace {

using testing::AllOf;

class Authoring : public GpuTest {
protected:
    /// From 3 units before the origin, along the middle ray.
    float depthOf(const std::string& code, const char* time = "0") const {
        Rig rig({scratch_.write("a.glsl", code), "--solo", "--size", "33x33", "--eye", "0,0,3", "--time", time});
        return rig.expose().depthAt({16, 16});
    }

    studio::Process::Result check(const std::string& code, const Words& more = {}) const {
        Words words{"check", scratch_.write("a.glsl", code)};
        words.insert(words.end(), more.begin(), more.end());
        return shaderpixel(words);
    }

    void expectError(const std::string& code, int line, const std::string& advice, const Words& more = {}) const {
        const auto result = check(code, more);
        EXPECT_EQ(result.status, 1) << code;
        EXPECT_THAT(result.err, AllOf(HasSubstr("a.glsl:" + std::to_string(line) + ": error: "), HasSubstr(advice)));
    }

    static constexpr float kTolerance = 0.05F;
};

TEST_F(Authoring, VariablesStartAtZeroAndGlobalsFromParameters) {
    EXPECT_NEAR(depthOf("float g; float sdf(vec3 p) { return length(p) - 0.8 + g; }"), 2.2, kTolerance);
    EXPECT_NEAR(depthOf(R"(uniform float r = 0.25; float d = 2.0 * r;
                           void more(out float x) { x += d; }
                           float sdf(vec3 p) { Material m; float a[2], x = 7.0; more(x); return length(p) - x + a[1] + m.roughness; })"),
                2.5, kTolerance);
}

TEST_F(Authoring, AnyNameIsFreeAndLeavesTheEngineAlone) {
    EXPECT_NEAR(depthOf("uniform float anisotropy = 0.25; float world = 0.25; float sdf(vec3 p) { return length(p) - "
                        "anisotropy - world; }"),
                2.5, kTolerance);
    EXPECT_NEAR(depthOf(R"(float max(float a, float b) { return 0.5; }
                           float sdf(vec3 p) { float sample = max(1.0, 2.0), filter = 0.0; return length(p) - sample + filter; })"),
                2.5, kTolerance);
}

TEST_F(Authoring, TheHostsClocksRun) {
    for (const std::string clock : {"iTime", "time", "u_time", "uTime"}) {
        const std::string code =
            "#define CLOCK " + clock + "\nuniform float other, CLOCK; float sdf(vec3 p) { return length(p) - CLOCK; }";
        EXPECT_NEAR(depthOf(code, "0.6"), 2.4, kTolerance) << clock;
    }
    const Rig rig({scratch_.write("a.glsl", "float sdf(vec3 p) { return length(p) - sin(iTime); }"), "--solo"});
    EXPECT_TRUE(rig.renderer.works()[0].animated());
}

TEST_F(Authoring, ASamplerWithoutAPictureReadsBlackAndSaysSo) {
    const std::string code = R"(uniform sampler2D wood; uniform samplerCube sky; uniform float unset;
        float sdf(vec3 p) { return length(p) - 0.8 + unset; }
        Material material(vec3 p) { return Material(vec3(0), 1., 1., vec3(0, 1, 0) + texture(wood, vec2(.01)).rgb + texture(sky, p).rgb); })";
    Rig rig({scratch_.write("a.glsl", code), "--solo", "--size", "33x33"});
    EXPECT_TRUE(near(rig.expose().lightAt({16, 16}), {0, 1, 0}, 0.01F));
    EXPECT_THAT(check(code).err, AllOf(HasSubstr("a.glsl:1: warning: wood reads black"), HasSubstr("unset stays 0")));
}

TEST_F(Authoring, NanIsNamed) {
    expectError("\nfloat sdf(vec3 p) { return sqrt(-1.0 - length(p)); }", 2, "sdf returns NaN everywhere");
    expectError(std::string(kSphere) + "Material material(vec3 p) { return Material(sqrt(p - 9.), 1., 0., vec3(0)); }",
                3, "material returns NaN");
    expectError("vec3 world(vec3 o, vec3 d) { return log(d - 2.0); }", 1, "world returns NaN");
    const auto half = check("float sdf(vec3 p) { return length(p) - sqrt(p.x); }");
    EXPECT_EQ(half.status, 0);
    EXPECT_THAT(half.err, testing::ContainsRegex("a.glsl:1: warning: sdf returns NaN in (49|50)"));
    EXPECT_EQ(check("float sdf(vec3 p) { return length(p) - 0.5 * sin(uTime) / uTime; }").status, 0);
}

TEST_F(Authoring, NanIsEmptySpaceAndCastsNoShadow) {
    const auto picture = [&](const std::string& outside) {
        const std::string code =
            "float sdf(vec3 p) { float d = length(p) - 0.4; return d > 0.3 ? " + outside + " : d; }";
        return Rig({scratch_.write("a.glsl", code), "--view", "shadow"}).still();
    };
    EXPECT_LT(meanDifference(picture("sqrt(-d)"), picture("d")), 0.1);
}

TEST_F(Authoring, TheLibraryGivesWayToTheAuthorsNames) {
    const std::string library = "#include \"lib/operators.glsl\"\n#include \"lib/sequencing.glsl\"\n";
    const std::string use =
        "float sdf(vec3 p) { return shell(length(p) - PI, 0.2) + repeatedRound(vec2(1, 0), 4.0).y; }";
    EXPECT_NEAR(depthOf("#define PI 0.5\n#define thickness 9.\n#define N 4\n#define SLOT_COUNT N\n" + library + use),
                2.4, kTolerance);
    EXPECT_NEAR(depthOf("const float PI = 0.5;\n" + library + use), 2.4, kTolerance);
    EXPECT_NEAR(depthOf(library + "#define PI 0.5\nfloat shell(float a, float b) { return a; }\n" + use), 2.5,
                kTolerance);
    EXPECT_THAT(check("#define SLOT_COUNT nonsense\n" + library + use).err, HasSubstr("a.glsl: error: "));
}

TEST_F(Authoring, MistakesAreToldWithTheLineTheCauseAndTheRemedy) {
    const std::string ball = kSphere;
    expectError(ball + "float world(vec3 p) { return p.y; }", 3,
                "\"vec3 world(vec3 origin, vec3 direction)\"; give it that form, or another name");
    expectError(ball + "vec3 material(vec3 p) { return p; }", 3, "\"Material material(vec3 p)\"");
    expectError(ball + "struct Material { vec3 c; };\nMaterial material(vec3 p) { return Material(p); }", 3,
                "remove this one");
    expectError(ball + "const float d = 2.0 * radius;", 3,
                "d is a const, but is set from radius, which can change; remove the word const");
    expectError("const float t = iTime;\n" + painting("t, t, t"), 1, "t is a const, but is set from iTime");
    expectError("float f(vec3 p);\nfloat sdf(vec3 p) { return f(p); }", 1, "f is declared and called, but has no body");
    expectError("\nfloat f(float x) { return f(x); }\nfloat sdf(vec3 p) { return f(p.x); }", 2, "f calls itself");
    expectError(ball + "const float size = 1.0;", 3, "size is fixed here, so --set cannot set it; make it a parameter",
                {"--set", "a.size=2"});
    expectError("#define SIZE 1.0\n" + ball, 1, "SIZE is fixed here", {"--set", "a.SIZE=2"});
}

TEST_F(Authoring, ALoopThatTurnsEndlessLaterStopsItsWorkAlone) {
    const std::string loop = "float x = 0.0;\nwhile (iTime > 4.0 && x < 2.0) x = sin(x + p.x);\n";
    const auto canvas = scratch_.write(
        "b.frag", "void mainImage(out vec4 c, vec2 p) { if (p.x < 20.0) return; " + loop + "c = vec4(x); }");
    const auto solid = scratch_.write("a.glsl", "float sdf(vec3 p) { " + loop + "return length(p) - 0.8 + x; }");
    Rig rig({solid, canvas, scratch_.write("c.glsl", kSphere)});
    rig.frame.post = std::make_shared<show::Show>(stage(studio::readEffect(
        scratch_.write("d.frag", "void mainImage(out vec4 c, vec2 p) { " + loop + "c = vec4(x); }"))));
    rig.moving();
    EXPECT_THAT(rig.renderer.takeErrors(), testing::IsEmpty());
    rig.frame.time = 5;
    EXPECT_GT(meanLevel(rig.moving(2)), 20);
    EXPECT_THAT(rig.renderer.takeErrors(),
                testing::UnorderedElementsAre(HasSubstr("a.glsl:2: error: this loop does not end"),
                                              HasSubstr("b.frag:2: error: this loop does not end"),
                                              HasSubstr("d.frag:2: error: this loop does not end")));
    EXPECT_EQ(rig.renderer.work(0).status(), player::Status::Failed);
    EXPECT_EQ(rig.renderer.work(2).status(), player::Status::Ready);
}

}  // namespace
}  // namespace tests
