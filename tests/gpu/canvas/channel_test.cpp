// What a canvas's samplers read: pictures, cubemaps, buffers and the keyboard, from an export or a gallery file.
#include <nlohmann/json.hpp>

#include "studio/glsl/dialects/channels.hpp"
#include "studio/media/image_file.hpp"
#include "support/easel.hpp"

namespace tests {
namespace {

using Json = nlohmann::json;

class Channels : public EaselTest {
protected:
    /// Red over blue.
    void savePicture(const std::string& name) const {
        core::Image image({1, 2}, {255, 0, 0, 255});
        image.at(0, 1) = {0, 0, 255, 255};
        studio::saveImage(image, scratch_ / name);
    }

    std::string exportOf(const Json& input, const std::string& code) const {
        const Json pass{{"type", "image"}, {"code", code}, {"inputs", {input}}};
        return scratch_.write("export.json", Json{{"Shader", {{"renderpass", {pass}}}}}.dump());
    }

    static Json texture(const char* filter, const char* wrap, const char* flip) {
        return {{"ctype", "texture"},
                {"src", "/media/a/flag.png"},
                {"channel", 1},
                {"sampler", {{"filter", filter}, {"wrap", wrap}, {"vflip", flip}}}};
    }

    static std::string at(const std::string& y, const std::string& colour) {
        return "distance(texture(iChannel1, vec2(0, " + y + ")).rgb, vec3(" + colour + ")) < 0.01";
    }
};

TEST_F(Channels, APictureBesideAnExportIsFilteredWrappedAndFlippedAsItSays) {
    savePicture("flag.png");
    const auto expect = [&](const Json& input, const std::string& condition) {
        expectGreenFile(exportOf(input, judging(condition + " && iChannelResolution[1] == vec3(1, 2, 1)")));
    };
    expect(texture("nearest", "clamp", "true"), at("0.49", "0, 0, 1") + "&&" + at("1.25", "1, 0, 0"));
    expect(texture("linear", "repeat", "false"), at("0.5", "0.5, 0, 0.5") + "&&" + at("1.25", "1, 0, 0"));
    expect(texture("mipmap", "repeat", "true"), "abs(textureLod(iChannel1, vec2(0.25), 1.).r - 0.5) < 0.01");
}

TEST_F(Channels, AMissingPictureGetsAStandInAndIsNamed) {
    const auto file = exportOf(texture("linear", "repeat", "true"),
                               "void mainImage(out vec4 c, vec2 p) { c = texture(iChannel1, p / 90.); }");
    const auto result = shaderpixel({"render", file, "--solo", "--size", "90x90", "-o", scratch_ / "out.png"});
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.err, HasSubstr("export.json: warning: a stand-in is shown; put flag.png beside this file"));
    EXPECT_GT(meanLevel(studio::loadImage(scratch_ / "out.png")), 40);
}

TEST_F(Channels, ACubemapIsSixFiles) {
    for (int face = 0; face < 6; ++face) {
        studio::saveImage(core::Image({2, 2}, {10 * face, 0, 0, 255}), glsl::faceFile(scratch_ / "sky.png", face));
    }
    const std::string code =
        "int at(int x, int y, int z) { return int(25.5 * texture(iChannel0, vec3(x, y, z)).r + .5); }" +
        judging(
            "at(1, 0, 0) == 0 && at(-1, 0, 0) == 1 && at(0, 1, 0) == 2 && at(0, -1, 0) == 3 && "
            "at(0, 0, 1) == 4 && at(0, 0, -1) == 5");
    expectGreenFile(exportOf(
        {{"type", "cubemap"}, {"filepath", "/media/a/sky.png"}, {"channel", 0}, {"sampler", {{"vflip", "false"}}}},
        code));
    scratch_.write("sky.frag", code);
    expectGreenFile(scratch_.write(
        "g.toml", R"(exhibit = [{source = "sky.frag", channel0 = {source = "sky.png", cubemap = true}}])"));
}

TEST_F(Channels, AGalleryFileWiresUnchangedTabs) {
    savePicture("flag.png");
    scratch_.write("common.glsl", "float count(sampler2D s) { return texelFetch(s, ivec2(0), 0).x; }");
    scratch_.write("a.frag", "void mainImage(out vec4 c, vec2 p) { c = vec4(count(iChannel2) + 1.); }");
    scratch_.write("image.frag", judging("count(iChannel0) == 31. && " + at("1.4", "0, 0, 1")));
    scratch_.write("gallery.toml", R"([[exhibit]]
        source = "image.frag"
        common = "common.glsl"
        channel0 = "A"
        channel1 = { source = "flag.png", filter = "nearest", wrap = "clamp", flip = false }
        [[exhibit.buffer]]
        source = "a.frag"
        channel2 = "A")");
    expectGreenFile(scratch_ / "");  // the folder holds one work
}

TEST_F(Channels, TheBookOfShadersNamesItsPictureInAComment) {
    savePicture("my flag.png");
    expectGreen(R"(uniform sampler2D u_tex0; // my flag.png
        uniform vec2 u_tex0Resolution;
        void main() { gl_FragColor = VERDICT(texture2D(u_tex0, vec2(.75)).r == 1. && u_tex0Resolution == vec2(1, 2)); })");
}

TEST_F(Channels, TheKeyboardsRowsAreHeldPressedAndToggled) {
    Rig rig({exportOf({{"ctype", "keyboard"}, {"channel", 0}}, R"(
        float row(int y) { return texelFetch(iChannel0, ivec2(65, y), 0).x; }
        void mainImage(out vec4 c, vec2 p) { c = vec4(row(0), row(1), row(2), 1); })"),
             "--solo"});
    show::CanvasInput& input = rig.frame.tunings[0].input;
    const auto shown = [&] { return glm::ivec3(rig.moving().at(0, 0)) / 255; };
    EXPECT_EQ(shown(), glm::ivec3(0, 0, 0));
    input.keys[65] = input.toggles[65] = true;
    EXPECT_EQ(shown(), glm::ivec3(1, 1, 1));
    EXPECT_EQ(shown(), glm::ivec3(1, 0, 1));
    input.keys[65] = false;
    EXPECT_EQ(shown(), glm::ivec3(0, 0, 1));
}

TEST_F(Channels, TheSignsOfIMouseTellOfThePress) {
    Rig rig({scratch_.write("m.frag", "void mainImage(out vec4 c, vec2 p) { c = (iMouse.xzwy + 100.) / 255.; }"),
             "--solo"});
    show::CanvasInput& input = rig.frame.tunings[0].input;
    const auto shown = [&] { return glm::ivec3(rig.moving().at(0, 0)) - 100; };
    input = {glm::vec2(0.5F), glm::vec2(0.5F), {0.25F, 0.5F}, true, 1, {}, {}};
    EXPECT_EQ(shown(), glm::ivec3(80, 40, 45));
    EXPECT_EQ(shown(), glm::ivec3(80, 40, -45));
    input.held = false;
    EXPECT_EQ(shown(), glm::ivec3(80, -40, -45));
}

}  // namespace
}  // namespace tests
