// Which canvases could be solids or windows, and by which function.
#include "studio/glsl/adapt/adaptation.hpp"

#include "studio/glsl/read_exhibit.hpp"
#include "support/strict.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

constexpr const char* kMainImage = "\nvoid mainImage(out vec4 c, vec2 p) { c = vec4(1); }\n";

show::ExhibitSource parseCanvas(const std::string& text) {
    return glsl::parseExhibit({"work.frag", text + kMainImage});
}

std::string alternativesTo(const std::string& text) {
    std::string all;
    for (const auto& [kind, function] : glsl::alternativesTo(parseCanvas(text)))
        all += std::string(kind->name) + ':' + function + ' ';
    return all;
}

TEST(Adaptation, FindsTheDistanceFunctionByItsNameOrItsUse) {
    EXPECT_EQ(alternativesTo("float sdBox(vec3 p, vec3 b) { return 1.; } vec2 map(in vec3 p) { return p.xy; }"),
              "solid:map ");
    EXPECT_EQ(alternativesTo("float Get_Dist(vec3 p) { return 1.; }"), "solid:Get_Dist ");
    EXPECT_EQ(alternativesTo(R"(float noise(vec3 p) { return 0.; } float blob(vec3 p) { return noise(p); }
        vec3 normalAt(vec3 p) { return vec3(blob(p) - noise(p)); }
        float go(vec3 p) { for (int i = 0; i < 9; ++i) p += blob(p) + noise(p); return p.x; })"),
              "solid:blob ");
    EXPECT_EQ(alternativesTo("void mainVR(out vec4 c, vec2 p, vec3 o, vec3 d) {}"), "window:mainVR ");
    for (const char* other : {"", "float map(float x) { return x; }", "vec3 scene(vec3 eye, vec3 way) { return way; }",
                              "void map(vec3 p) {}"})
        EXPECT_EQ(alternativesTo(other), "") << other;
}

TEST(Adaptation, APragmaAsksForIt) {
    const std::string ball = "\nfloat ball(vec3 p) { return length(p) - 1.; }";
    EXPECT_EQ(parseCanvas("#pragma kind solid\n#pragma distance ball" + ball).adapter, show::Adapter{"ball"});
    const auto unfound = parseCanvas("#pragma kind solid" + ball);
    EXPECT_EQ(unfound.kind->name, "canvas");
    EXPECT_THAT(unfound.warnings,
                testing::ElementsAre(HasSubstr("work.frag:1: warning: it cannot be a solid: it has no function like")));
    EXPECT_THAT(parseCanvas("#pragma kind sold").warnings, testing::ElementsAre(HasSubstr(R"(did you mean "solid")")));
}

TEST(Adaptation, OurOwnHooksNeedNoAdapter) {
    const auto source = parseCanvas(std::string("#pragma kind solid\n") + kSphere +
                                    "Material material(vec3 p) { return Material(p, 1., 0., p); }");
    EXPECT_EQ(source.kind->name, "solid");
    EXPECT_FALSE(source.adapter);
}

TEST(Adaptation, ACanvasComesBackWhole) {
    show::ExhibitSource source = parseCanvas("float map(vec3 p) { return p.x; }");
    const show::CanvasPasses passes = source.passes;
    glsl::become(source, show::kindNamed("solid"), {});
    EXPECT_EQ(glsl::alternativesTo(source).at(0).kind->name, "canvas");
    EXPECT_THAT(errorOf([&] { glsl::become(source, show::kindNamed("window"), {"g.toml", 3}); }),
                HasSubstr("g.toml:3: error: it cannot be a window"));
    glsl::become(source, show::kindNamed("canvas"), {});
    EXPECT_EQ(source.passes, passes);
    EXPECT_FALSE(source.adapter);
}

TEST(Adaptation, GivesStrictGlslWhateverTheAuthorsNames) {
    const std::string clashing = R"(struct Material { float shine, dist; }; float detailSize, x, spin;
        vec3 material(float sdf) { return vec3(sdf); } float world(float a) { return a; }
        Material map(vec3 p, out mat3 frame, float time, sampler2D picture) { return Material(x, world(p.x) + spin + material(detailSize).x); }
        float march(vec3 p) { mat3 m; do { if (p.x > 1.) break; else p += map(p, m, 0., iChannel0).dist; } while (p.y < 1.); return p.x; }
        void mainVR(out vec4 c, vec2 p, vec3 o, vec3 d) { c = vec4(march(o) + gl_FragCoord.x); }
        void mainImage(out vec4 c, vec2 p) { if (p.x < 0.) return; spin = iTime;
            for (int i = 0, j = 1; i < 2; ++i) { vec3 a = vec3(j), b = material(march(a)); c.rgb += b; } })";
    std::vector<glsl::ShaderText> shaders;
    for (const auto& [kind, pass] :
         {std::pair("solid", "solid/solid.frag"), {"solid", "adapters/probe.frag"}, {"window", "window/window.frag"}}) {
        const auto source = glsl::parseExhibit({"work.frag", std::string("#pragma kind ") + kind + '\n' + clashing});
        ASSERT_TRUE(source.adapter);
        shaders.push_back(glsl::exhibitShader(source, glsl::engineFile(std::string("works/") + pass)));
    }
    const auto estimator =
        glsl::parseExhibit({"a.frag",
                            "#define providesInit\n#define providesColor\nvoid init() {} float DE(vec3 p) { return "
                            "p.x; } vec3 baseColor(vec3 p, vec3 n) { return n; }"});
    shaders.push_back(glsl::exhibitShader(estimator, glsl::engineFile("works/solid/solid.frag")));
    expectValid(shaders, "adapted.frag");
}

}  // namespace
}  // namespace tests
