// What each further host gives its shaders, judged by shaders that paint green where all is right.
#include "studio/media/image_file.hpp"
#include "support/easel.hpp"

namespace tests {
namespace {

class Hosts : public EaselTest {
protected:
    std::string isf(const std::string& json, const std::string& code) const {
        return scratch_.write("work.fs",
                              "/*{ \"ISFVSN\": \"2\", " + json + " }*/\n#define VERDICT(x) vec4(0, x, 0, 1)\n" + code);
    }
};

TEST_F(Hosts, IsfPassesHaveTheirOwnSizesAndNumbers) {
    const std::string file = isf(R"json("INPUTS": [{"NAME": "share", "TYPE": "float", "DEFAULT": 0.25}],
        "PASSES": [{"TARGET": "small", "FLOAT": 1, "WIDTH": "floor($WIDTH * $share)", "HEIGHT": 1}, {"TARGET": "bytes"}, {}])json",
                                 R"(void main() {
            if (PASSINDEX == 0) gl_FragColor = vec4(RENDERSIZE, gl_FragCoord.x, TIME);
            if (PASSINDEX == 1) gl_FragColor = IMG_PIXEL(small, vec2(2.5, 0.5));
            if (PASSINDEX == 2) gl_FragColor = VERDICT(IMG_PIXEL(small, vec2(2.5, 0.5)) == vec4(4, 1, 2.5, 0.5) && FRAMEINDEX == 30 &&
                IMG_THIS_PIXEL(bytes).r == 1.0 && _bytes_imgRect.zw == vec2(16, 8) && DATE.xyz == vec3(2000, 1, 1));
        })");
    expectGreenFile(file);
}

TEST_F(Hosts, IsfShowsALastPassThatPersists) {
    expectGreenFile(isf(R"("PASSES": [{"TARGET": "count", "PERSISTENT": true, "FLOAT": true}])",
                        "void main() { float steps = IMG_THIS_PIXEL(count).a + 1.0; gl_FragColor = vec4(0, steps == "
                        "31.0, 0, steps); }"));
}

TEST_F(Hosts, IsfRunsItsOwnVertexShader) {
    scratch_.write("work.vs",
                   "varying vec2 shifted[2];\nvoid main() { isf_vertShaderInit(); shifted[1] = isf_FragNormCoord * "
                   "RENDERSIZE + shift; }");
    expectGreenFile(isf(R"("INPUTS": [{"NAME": "shift", "TYPE": "point2D", "DEFAULT": [3, 4]}])",
                        "varying vec2 shifted[2];\nvoid main() { gl_FragColor = VERDICT(distance(shifted[1], "
                        "gl_FragCoord.xy + vec2(3, 4)) < 0.01); }"));
}

TEST_F(Hosts, AnIsfFilterServesAsAnEffect) {
    const std::string filter = isf(
        R"("INPUTS": [{"NAME": "mask", "TYPE": "image"}, {"NAME": "inputImage", "TYPE": "image"}], "PASSES": [{"TARGET": "first"}, {}])",
        "void main() { gl_FragColor = PASSINDEX == 0 ? IMG_THIS_PIXEL(inputImage).gbra : 1.0 - IMG_THIS_PIXEL(first); "
        "}");
    const std::string canvas = scratch_.write("a.frag", painting("0.2, 0.4, 0.6"));
    EXPECT_EQ(
        shaderpixel({"render", canvas, "--solo", "--size", "16x16", "--post", filter, "-o", scratch_ / "a.png"}).err,
        "");
    EXPECT_TRUE(near(studio::loadImage(scratch_ / "a.png").at(9, 9), {153, 102, 204}, 1));
}

TEST_F(Hosts, BonzomaticHearsTheSpectrumAndSeesItsLastFrame) {
    // The tone lies in the middle of bin 100, and lavfi gives it an amplitude of 1/8.
    run({"ffmpeg", "-f", "lavfi", "-i", "sine=2153.32:d=4", "file:" + scratch_ / "tone.wav"});
    const std::string file = scratch_.write("work.glsl", R"(#version 410 core
        uniform float fGlobalTime; uniform sampler1D texFFT, texFFTSmoothed, texFFTIntegrated; uniform sampler2D texPreviousFrame;
        layout(location = 0) out vec4 out_color;
        float heard(sampler1D row) { return texture(row, 100.5 / 1024.0).r; }
        void main() {
            float rounds = 0; for (float i = 3; i--;) rounds = fma(rounds, 1.0, mix(vec2(0), vec2(1), i < 3).x);
            float steps = texelFetch(texPreviousFrame, ivec2(0), 0).a + 1.0 / 255.0;
            out_color = vec4(2 * vec2(heard(texFFT), heard(texFFTSmoothed)), steps * rounds, steps) + vec4(0, heard(texFFTIntegrated) / 60, 0, 0);
        })");
    const glm::vec3 pixel =
        Rig({file, "--solo", "--size", "16x8", "--time", "1", "--audio", scratch_ / "tone.wav"}).still().at(3, 3);
    EXPECT_TRUE(near(pixel, {127.5F, 127.5F + 62.5F, 3 * 61}, 2));
}

TEST_F(Hosts, TwiglHasItsHelpersAndItsLastFrame) {
    expectGreenFile(scratch_.write("a.frag", R"(float steps = texture(b, FC.xy / r).a + 1. / 255.;
        bool turns = distance(rotate2D(PI / 2.) * vec2(1, 0), vec2(0, 1)) + distance(rotate3D(PI2 / 4., vec3(2, 0, 0)) * vec3(0, 1, 0), vec3(0, 0, 1)) < 1e-5;
        o = vec4(0, turns && distance(hsv(1. / 3., .5, .8), vec3(.4, .8, .4)) < 1e-5 && f == 30. && abs(255. * steps - 31.) < .1, 0, steps);)"));
}

TEST_F(Hosts, TheNoiseStandInsAreSmoothAndCentred) {
    for (const char* noise :
         {"hostSimplexNoise(p, 2)", "hostSimplexNoise(p, 3)", "hostSimplexNoise(p, 4)", "hostPerlinNoise(p, 3)"}) {
        const glm::vec4 found = evaluate(fmt::format(R"(#include "hosts/noise.glsl"
            vec4 survey() {{
                vec4 all = vec4(0); float last = 0.0;
                for (int i = 0; i < 4000; ++i) {{
                    vec4 p = float(i) * vec4(0.0171, 0.0113, -0.0077, 0.0059) - 20.3; float value = {};
                    all = vec4(all.xy + vec2(value, value * value) / 4000.0, max(all.zw, vec2(abs(value), i > 0 ? abs(value - last) : 0.0))); last = value;
                }}
                return all;
            }})",
                                                     noise),
                                         "survey()");
        EXPECT_NEAR(found.x, 0, 0.08) << noise;
        EXPECT_NEAR(std::sqrt(found.y), 0.38, 0.2) << noise;
        EXPECT_LT(found.z, 1.1) << noise;
        EXPECT_LT(found.w, 0.2) << noise;
    }
}

TEST_F(Hosts, VsCodeRunsOtherShadersAsBuffers) {
    scratch_.write("count.glsl",
                   "#iChannel0 \"self\"\n#iUniform float stride = 2\nvoid main() { gl_FragColor = texture(iChannel0, "
                   "vec2(0.5)) + stride; }");
    expectGreen("#iChannel5 \"file://count.glsl\"\n#iChannel5::MagFilter \"Nearest\"\n#iKeyboard" +
                judging("texture(iChannel5, vec2(0.5)).r == 62.0 && !isKeyDown(Key_A) && Key_LeftArrow == 37"));
}

TEST_F(Hosts, ACubemapPassFillsEachDirection) {
    expectGreenFile(scratch_.write("a.json", R"json({"renderpass": [
        {"type": "image", "inputs": [{"id": 41, "type": "cubemap", "channel": 0}], "code":
         "void mainImage(out vec4 c, vec2 p) { vec3 way = normalize(vec3(p - vec2(8, 4), 4.0 * sin(p.x))); c = vec4(0, distance(texture(iChannel0, way).rgb, way) < 0.01, 0, 1); }"},
        {"type": "cubemap", "outputs": [{"id": 41}], "code": "void mainCubemap(out vec4 c, vec2 p, vec3 o, vec3 way) { c = vec4(way, 1); }"}]})json"));
}

}  // namespace
}  // namespace tests
