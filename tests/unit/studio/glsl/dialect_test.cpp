// What is read from each host's files, without drawing them.
#include "studio/glsl/dialects/dialect.hpp"

#include "show/formula.hpp"
#include "studio/glsl/dialects/canvas_shader.hpp"
#include "studio/glsl/read_exhibit.hpp"
#include "support/strict.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

show::ExhibitSource parseHosted(const std::string& text) { return glsl::parseExhibit({"work.fs", text}); }

std::string errorIn(const std::string& text) {
    return errorOf([&] { parseHosted(text); });
}

const show::Parameter& parameterOf(const show::ExhibitSource& source, const std::string& name) {
    return source.parameters.at(std::ranges::find(source.parameters, name, &show::Parameter::name) -
                                source.parameters.begin());
}

constexpr const char* kMain = "\nvoid main() { gl_FragColor = vec4(1); }\n";
constexpr const char* kImage = "\nvoid mainImage(out vec4 c, vec2 p) { c = vec4(1); }\n";
constexpr const char* kEstimator = "\nfloat DE(vec3 p) { return length(p) - 1.0; }\n";

TEST(Dialect, EachIsKnownByItsCode) {
    const std::string main = kMain;
    const std::vector<std::pair<std::string, std::string>> files{
        {"ShaderPixel", std::string(kSphere) + kEstimator},
        {"Shadertoy", std::string("// #iChannel0 \"self\"\n/*{ \"CREDIT\": \"me\" }*/") + kImage + kEstimator},
        {"a web page", "uniform float iTime;" + main},
        {"a web page", "float ray(float r, float t) { return r * t; }" + main},
        {"The Book of Shaders", "uniform int u_frame;" + main},
        {"GLSL Sandbox", R"(/*{ "pixelRatio": 1 }*/ uniform float time;)" + main},
        {"ISF", "/*\r\n{ \"ISFVSN\": \"2\" } */" + main},
        {"Bonzomatic", "uniform float fGlobalTime;" + main},
        {"KodeLife", "uniform float time; in VertexData { vec2 v_texcoord; } inData;" + main},
        {"twigl", "uniform vec2 r;" + main},
        {"twigl", "void main() { gl_FragColor = vec4(t); }"},
        {"twigl", "for (float i; i++ < 9.;) o += FC / r.x;"},
        {"VS Code", std::string("#iKeyboard") + kImage},
        {"Fragmentarium", kEstimator},
        {"Fragmentarium", std::string("#include \"Soft-Raytracer.frag\"") + kEstimator}};
    for (const auto& [dialect, text] : files)
        EXPECT_EQ(parseHosted(text).passesInUse().at(0)->dialect, dialect) << text;
}

TEST(Dialect, EveryHeaderIsStrictGlsl) {
    std::vector<glsl::ShaderText> headers;
    for (const glsl::Dialect& dialect : glsl::dialects()) {
        const show::SourceFile header{"header", "uniform sampler2D iKeyboard;\n" + dialect.header};
        const Words samplers{"CHANNEL0 sampler2D", "CHANNEL1 sampler2D", "CHANNEL2 sampler3D", "CHANNEL3 samplerCube"};
        headers.push_back(glsl::joined({glsl::preprocess(header, samplers).tokens}));
    }
    expectValid(headers, "header.frag");
}

TEST(Dialect, ANameInAngleBracketsIsIncluded) {
    EXPECT_TRUE(parseHosted(std::string("#include <lib/noise.glsl>") + kImage).functions.contains("valueNoise"));
    EXPECT_THAT(errorIn(std::string("\n#include <lib/noise.glsl") + kImage),
                HasSubstr("work.fs:2: error: this name has no closing >"));
}

TEST(Dialect, WhatNeedsANewerOpenGlIsToldSo) {
    const auto source = parseHosted(std::string("#version 430\nlayout(r32ui) uniform uimage2D computeTex[3];") + kMain);
    EXPECT_THAT(errorOf([&] { glsl::canvasShader(source.passes[0]); }),
                HasSubstr("work.fs:2: error: uimage2D needs OpenGL 4.2"));
}

TEST(Isf, InputsAreParameters) {
    const auto source = parseHosted(R"(/*{ "CREDIT": "by Ada", "INPUTS": [
        {"NAME": "gain", "TYPE": "float", "MIN": -2, "MAX": 6, "LABEL": "Gain \"%s\"\n// [\\"},
        {"NAME": "mode", "TYPE": "long", "VALUES": [3, 5, 4]}, {"NAME": "on", "TYPE": "bool", "DEFAULT": 1},
        {"NAME": "at", "TYPE": "point2D", "DEFAULT": [-1.5, 2e-3]}]}*/)" +
                                    std::string(kMain));
    EXPECT_EQ(source.author, "Ada");
    EXPECT_EQ(parameterOf(source, "gain").initial, glm::vec4(2, 0, 0, 0));
    EXPECT_EQ(parameterOf(source, "gain").range, glm::vec2(-2, 6));
    EXPECT_EQ(parameterOf(source, "gain").label, "Gain \"%s\"\n// [\\");
    EXPECT_EQ(parameterOf(source, "mode").initial, glm::vec4(3, 0, 0, 0));
    EXPECT_EQ(parameterOf(source, "mode").range, glm::vec2(3, 5));
    EXPECT_EQ(parameterOf(source, "on").initial, glm::vec4(1, 0, 0, 0));
    EXPECT_EQ(parameterOf(source, "at").initial, glm::vec4(-1.5F, 2e-3F, 0, 0));
}

TEST(Isf, AFaultNamesItsLine) {
    const auto errorWith = [](const std::string& json) {
        return errorIn("\n/*{ \"ISFVSN\": \"2\",\n" + json + "}*/" + kMain);
    };
    EXPECT_THAT(errorWith("\"INPUTS\": [:]"), HasSubstr("work.fs:3: error: not valid JSON"));
    EXPECT_THAT(errorWith(R"("INPUTS": [{"NAME": "a", "TYPE": "colour"}])"),
                HasSubstr(R"(:3: error: unknown TYPE "colour"; did you mean "color")"));
    EXPECT_THAT(errorWith(R"("INPUTS": [{"NAME": "a; b", "TYPE": "float"}])"),
                HasSubstr(":3: error: an input or a target needs a name"));
    EXPECT_THAT(errorWith(R"("PASSES": [{"TARGET": "a", "WIDTH": "$WIDHT"}])"),
                HasSubstr(":3: error: cannot work out"));
    std::string many = "{}";
    for (int i = 0; i < 300; ++i) many += ",{}";
    EXPECT_THAT(errorWith("\"PASSES\": [" + many + "]"), HasSubstr("limit of 15 passes"));
    EXPECT_THAT(errorWith("\"INPUTS\": [" + many + "]"), HasSubstr("limit of 256 inputs"));
}

TEST(Formula, FollowsArithmetic) {
    const auto valueOf = [](const std::string& text) {
        return show::evaluateFormula(text, {{"WIDTH", 100}, {"q", 0.25}}, {"a.fs", 7});
    };
    EXPECT_EQ(valueOf("max(floor($WIDTH / 3.0), 1) - 2 * -(1 + 2) - 1"), 38);
    EXPECT_EQ(valueOf("$WIDTH*min($q,1.0)/5/5 + pow(2, 3)"), 9);
    for (const std::string& bad : Words{"", "1 +", "(1", "floor(1, 2)", "2 2", "$", "cube(2)", std::string(5000, '(')})
        EXPECT_THAT(errorOf([&] { valueOf(bad); }), HasSubstr("a.fs:7: error")) << bad;
}

TEST(Fragmentarium, WidgetsAreParametersAndPresetsArePresets) {
    const auto source = parseHosted(R"(#info A ball's radius.
        #include "MathUtils.frag"
        #include "DE-Raytracer.frag"
        #group Ball
        uniform float Radius; slider[0.5,1,4] Locked
        uniform int Rounds;slider[0,7,20]
        uniform vec3 Offset; slider[(-2,-1,-1),(0,-.5,1),(1,1,3)]
        uniform vec4 Tint; color[0,0.7,1,0.1,0.2,0.3];
        uniform bool Hollow; checkbox[true])" +
                                    std::string(kEstimator) + R"(
        #preset Default
        Up = 0.1,-0.2,0.9
        Radius = 2.5 Locked
        Detail = -3
        X = 0.1,0.2,0.3,-1
        #endpreset
        #preset Small one
        Hollow = false
        #endpreset)");
    EXPECT_EQ(source.kind->name, "solid");
    EXPECT_EQ(source.about, "A ball's radius.");
    EXPECT_EQ(source.framing.up, glm::vec3(0, 0, 1));
    EXPECT_EQ(parameterOf(source, "Radius").initial, glm::vec4(2.5F, 0, 0, 0));
    EXPECT_EQ(parameterOf(source, "Radius").range, glm::vec2(0.5F, 4));
    EXPECT_EQ(parameterOf(source, "Rounds").initial, glm::vec4(7, 0, 0, 0));
    EXPECT_EQ(parameterOf(source, "Offset").initial, glm::vec4(0, -0.5F, 1, 0));
    EXPECT_EQ(parameterOf(source, "Offset").range, glm::vec2(-2, 3));
    EXPECT_EQ(parameterOf(source, "Tint").initial, glm::vec4(0.1F, 0.2F, 0.3F, 0.7F));
    EXPECT_EQ(parameterOf(source, "X").initial, glm::vec4(0.1F, 0.2F, 0.3F, -1));
    ASSERT_EQ(source.presets.size(), 2U);
    EXPECT_EQ(source.presets[1].name, "Small one");
    EXPECT_EQ(source.presets[1].values, (std::map<std::string, glm::vec4>{{"Hollow", glm::vec4(0)}}));
}

TEST(Fragmentarium, AFaultNamesItsCause) {
    EXPECT_THAT(errorIn(std::string("\nuniform float a; slider[0,1]") + kEstimator),
                HasSubstr("work.fs:2: error: this should read slider["));
    EXPECT_THAT(errorIn("#include \"2D.frag\"\nvec3 color(vec2 c) { return vec3(c, 0); }"),
                HasSubstr("only those that define float DE"));
}

TEST(VsCode, UniformsAreParameters) {
    const auto source = parseHosted(std::string("#iUniform float a = -1.5 in { -2, 5 } step 0.5\n#iUniform color3 b = "
                                                "color3(0.5)\n#iUniform int c in { 2, 9 }") +
                                    kImage);
    EXPECT_EQ(parameterOf(source, "a").initial, glm::vec4(-1.5F, 0, 0, 0));
    EXPECT_EQ(parameterOf(source, "a").range, glm::vec2(-2, 5));
    EXPECT_EQ(parameterOf(source, "b").initial, glm::vec4(0.5F, 0.5F, 0.5F, 0));
    EXPECT_EQ(parameterOf(source, "c").initial, glm::vec4(2, 0, 0, 0));
    EXPECT_THAT(errorIn(std::string("\n#iUniform float") + kImage),
                HasSubstr("work.fs:2: error: this should read #iUniform"));
    EXPECT_THAT(errorIn(std::string("\n#iChannel0 \"file://gone.glsl\"") + kImage),
                HasSubstr("work.fs:2: error: cannot find"));
}

}  // namespace
}  // namespace tests
