// Each dialect, and each kind of code that a browser takes and a plain desktop host does not.
#include "support/easel.hpp"

namespace tests {
namespace {

using WebShader = EaselTest;

TEST_F(WebShader, WhatAPlainHostGetsWrong) {
    for (const char* name : {"buffer-order.json", "own-names.frag", "saved-on-windows.frag", "unset-variables.frag",
                             "wrapped-entry.frag"}) {
        expectGreenFile(input(name));
    }
}

TEST_F(WebShader, ShadertoysUniforms) {
    expectGreen(judging(R"(iResolution == vec3(16, 8, 1) && iTime == 0.5 && iFrame == 30 && iMouse == vec4(0) &&
        abs(iTimeDelta * iFrameRate - 1.) < 1e-6 && iSampleRate == 44100. && iDate == vec4(2000, 0, 1, 0.5) &&
        iChannelResolution[2] == vec3(0) && iChannelTime[1] == 0. && HW_PERFORMANCE == 1 && p == gl_FragCoord.xy)"));
}

TEST_F(WebShader, TheBookOfShadersUniforms) {
    expectGreen(R"(uniform float u_time; uniform vec2 u_resolution, u_mouse;
        void main() { gl_FragColor = VERDICT(u_time == 0.5 && u_resolution == vec2(16, 8) && u_mouse == vec2(0)); })");
}

TEST_F(WebShader, SandboxUniformsAndItsSurface) {
    expectGreen(R"(uniform float time; uniform vec2 resolution, mouse, surfaceSize; varying vec2 surfacePosition;
        void main() {
            vec2 expected = (gl_FragCoord.xy - vec2(8, 4)) / 8.;
            gl_FragColor = VERDICT(time == 0.5 && resolution == vec2(16, 8) && mouse == vec2(0.5) &&
                                   surfaceSize == vec2(2, 1) && distance(surfacePosition, expected) < 1e-4);
        })");
}

TEST_F(WebShader, SandboxFeedsBackItsLastFrameInBytes) {
    const auto file = scratch_.write("count.frag", R"(uniform sampler2D backbuffer; uniform vec2 resolution;
        void main() { gl_FragColor = texture2D(backbuffer, gl_FragCoord.xy / resolution) + vec4(2.4, 0.4, 99, 0) / 255.; })");
    EXPECT_EQ(glm::ivec3(Rig({file, "--solo", "--time", "0.5"}).still().at(3, 3)), glm::ivec3(62, 0, 255));
}

TEST_F(WebShader, AWebGl2PageNamesItsOutput) {
    expectGreen(R"(// a comment first
        #version 300 es
        precision highp float;
        uniform float time; layout(location = 0) out lowp vec4 sample;
        void main() { sample += VERDICT(time == 0.5 && __VERSION__ == 300); })");
}

TEST_F(WebShader, SandboxCodeMayCallItsOwnMainImage) {
    expectGreen(R"(uniform float time;
        #define iTime time
        vec3 iResolution = vec3(7);
        void mainImage(out vec4 c, vec2 p) { c = VERDICT(iTime == 0.5 && iResolution.x == 7.).grba; }
        void main() { mainImage(gl_FragColor, gl_FragCoord.xy); gl_FragData[0] = gl_FragColor.grba; })");
}

TEST_F(WebShader, AUniformOfAnotherTypeThanTheHostsStaysZero) {
    expectGreen(
        "uniform vec2 time; uniform vec3 resolution;"
        "void main() { gl_FragColor = VERDICT(time == vec2(0) && resolution == vec3(0)); }");
}

TEST_F(WebShader, StructsAndArraysStartAtZero) {
    expectGreen(
        "struct In { mat2 m; bool b[2]; }; struct Out { In inner[2]; int n; } global;"
        "void fill(out Out o, out float[2] pair) { o.n += 1; pair[1] += 1.; }" +
        judging("sum == 6 && global.inner[1].m[0][0] == 0. && pair[1] == 1.", R"(
        int sum; float pair[2];
        for (int i; i < 3; i++) {
            Out a, b = a; sum += a.n + int(b.inner[1].b[1]); a.n = 9; a.inner[1].b[1] = true;
            fill(a, pair); sum += a.n;
            for (Out c; c.n < 1; c.n++) sum++;
        })"));
}

TEST_F(WebShader, GlobalsStartFromUniformsAndFunctionsInOrder) {
    expectGreen(
        "float twice(float x) { return 2. * x; } float a = iTime, b = twice(a); vec2 c[] = vec2[](vec2(a, b));" +
        judging("c[0] == vec2(0.5, 1) && c.length() == 1"));
}

TEST_F(WebShader, AnOverloadKeepsTheBuiltInForms) {
    expectGreen(R"(uniform float time;
        int abs(int x) { return 7; }
        int max(int x, int y) { return 8; }
        const float one = abs(-1.);
        void main() { gl_FragColor = VERDICT(abs(1) == 7 && abs(-time) == .5 && max(vec2(0), one) == vec2(max(1, 2) / 8)); })");
}

TEST_F(WebShader, AnyNameMayBeTheAuthors) {
    expectGreen(
        "struct buffer { float filter, shared, length; };"
        "float fragment, painted, vSurface; float noise3(float input) { return input; }" +
        judging("noise3(b.filter) + b.length + length(vec2(3, 4)) + sin == 10.",
                "buffer b = buffer(1., 2., 3.); float sin = 1. + sin(0.);"));
}

TEST_F(WebShader, EveryPrecisionHas32Bits) {
    expectGreen(R"(precision mediump float; uniform float time;
        void main() {
            lowp int bits = 0x119F + int(time);
            gl_FragColor = VERDICT(mod(float(bits), 16.) == 15. && fract(gl_FragCoord.x + 4096.) == 0.5);
        })");
}

TEST_F(WebShader, AnIndexIsClamped) {
    expectGreen("const int N = 2; const float[] c = float[](1., 2.); const float last = c[N - 1];" +
                judging("sum == 1. + 1. + 2. + 2. && a[1] == 7. && last == 2. && v.z == 7.", R"(
        float sum, a[N];
        for (int i = -1; i < 3; i++) sum += c[i];
        vec3 v;
        a[uint(iFrame)] = v[iFrame] = 7.;)"));
}

TEST_F(WebShader, ASmoothstepWithoutWidthIsAStep) {
    expectGreen(judging("smoothstep(cos(iTime), cos(iTime), vec2(-p.x, 1)) == vec2(0, 1)"));
}

TEST_F(WebShader, LineNumbersCountTheHostsHeader) { expectGreen(judging("__LINE__ == 15 + 5")); }

TEST_F(WebShader, ThePackingFunctionsOfEs3) {
    expectGreen(judging(R"(packHalf2x16(vec2(1, -2) + iMouse.x) == 0xC0003C00u && unpackHalf2x16(0x35550001u) ==
        vec2(exp2(-24.), 0.333251953125) && packUnorm2x16(vec2(1, 0.5)) == 0x8000FFFFu &&
        packSnorm2x16(vec2(-1, 1)) == 0x7FFF8001u && unpackSnorm2x16(0x7FFF8000u) == vec2(-1, 1) &&
        unpackUnorm2x16(0xFFFF0000u) == vec2(0, 1))"));
}

/// Random nests of loops and blocks, whose variables are never set. The sum that they reach is worked out here.
TEST_F(WebShader, RewritingKeepsTheMeaningOfRandomPrograms) {
    Random random;
    const Words names{"sample", "smooth", "filter", "buffer", "layout_", "x", "patch", "noise1"};
    const std::function<std::string(int, int, int&)> block = [&](int depth, int times, int& sum) {
        std::string code;
        for (int i = 0; i < 2; ++i) {
            const std::string name = names[static_cast<size_t>(random.between(0, 8))] + (i == 0 ? "" : "b");
            const int rounds = static_cast<int>(random.between(1, 4));
            const int form = static_cast<int>(random.between(0, 5));
            const std::string body = depth == 0 ? "" : block(depth - 1, times * rounds, sum);
            const std::array forms{"for (int {0}; {0} < {1}; {0}++) {{ int one; total += ++one; {{ {2} }} }}",
                                   "int {0}[2]; while ({0}[1]++ < {1}) {{ total++; {2} }}",
                                   "S {0}; do {{ total++; {{ {2} }} }} while (++{0}.n < {1});",
                                   "for (S {0};;) if ({0}.n++ == {1}) break; else {{ total++; {2} }}",
                                   "REPEAT({0}, {1}) {{ ivec2 v, w = v + 1; total += w.y; v = w; {{ {2} }} }}"};
            code += fmt::format(fmt::runtime(forms.at(form)), name, rounds, body) + "\n";
            sum += times * rounds;
        }
        return code;
    };
    for (int i = 0; i < 12; ++i) {
        int sum = 0;
        const std::string code = block(1, 1, sum);
        expectGreen("struct S { int n; }; int total;\n#define REPEAT(i, n) for (int i; i++ < n;)" +
                    judging(fmt::format("total == {}", sum), code));
    }
}

TEST_F(WebShader, AnErrorHasTheAuthorsLineAndNames) {
    const auto file = scratch_.write("a.frag", "precision highp float;\nfloat smooth;\nvoid main() {\n  smooth();\n}");
    EXPECT_THAT(shaderpixel({"check", file}).err, testing::AllOf(HasSubstr("a.frag:4: error"), HasSubstr("smooth();"),
                                                                 testing::Not(HasSubstr("Authored"))));
}

}  // namespace
}  // namespace tests
