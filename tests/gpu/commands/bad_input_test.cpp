// Each ends in exit 1, with the file's name and the cause.
#include "studio/media/image_file.hpp"
#include "studio/media/stand_in.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

using namespace std::string_literals;

std::string times(int count, const std::string& text) {
    std::string all;
    for (int i = 0; i < count; ++i) all += text;
    return all;
}

std::string ply(const std::string& format, int vertices) {
    return fmt::format(
        "ply\nformat {} 1.0\nelement vertex {}\nproperty float x\nproperty float y\nproperty float z\n"
        "element face 1\nproperty list uchar int vertex_indices\nend_header\n",
        format, vertices);
}

class BadInput : public testing::Test {
protected:
    void expectRefused(const std::string& name, const std::string& text, const std::string& cause) const {
        const auto result = shaderpixel({"check", scratch_.write(name, text)});
        EXPECT_EQ(result.status, 1) << name;
        EXPECT_THAT(result.err, HasSubstr(name));
        // Only in the message, since the file's name may hold the same word.
        const size_t message = result.err.find(": error: ");
        ASSERT_NE(message, std::string::npos) << result.err;
        EXPECT_THAT(result.err.substr(message), HasSubstr(cause)) << name;
    }

    Scratch scratch_;
    std::string ball_ = scratch_.write("ball.glsl", kSphere);
};

TEST_F(BadInput, WhatIsNotText) {
    expectRefused("empty.frag", "", "empty");
    for (const char* name : {"a.frag", "a.toml", "a.json", "a.obj"}) expectRefused(name, "\xFF\xFEv\0 \0"s, "UTF-16");
    expectRefused("reply.json", R"({"Error": "Shader not found"})", "Shader not found");
}

TEST_F(BadInput, IncludesAndMacros) {
    expectRefused("lost.glsl", "#include \"none.glsl\"", "cannot find");
    expectRefused("round.glsl", "#include \"round.glsl\"", "circular");
    expectRefused("doubling.frag", "#define D(x) x x\n" + times(40, "D(") + "x" + times(40, ")"), "16 MiB");
}

TEST_F(BadInput, DeepNesting) {
    const std::string brackets = times(200'000, "[") + times(200'000, "]");
    expectRefused("a.frag", "float x" + brackets + ";", "1,000");
    expectRefused("bare.frag", "void main() {" + times(200'000, "for (;;) ") + "; }", "1,000");
    expectRefused("a.json", brackets, "1,000");
    expectRefused("a.toml", "a = " + brackets, "depth");
    expectRefused("keys.toml", "a" + times(200'000, ".a") + " = 1", "1,000");
}

TEST_F(BadInput, Sizes) {
    expectRefused("a.frag", std::string((4 << 20) + 1, ' '), "4 MiB");
    expectRefused("a.json", std::string((16 << 20) + 1, ' '), "16 MiB");
    const std::string entry = "[[exhibit]]\nsource = \"ball.glsl\"\n";
    expectRefused("many.toml", times(5001, entry), "5,000");
    for (const char* size : {"nan", "inf", "-1"}) expectRefused("a.toml", entry + "size = " + size, "\"size\" must be");
    expectRefused("newer.toml", "format = 2\nfuture = 1\n" + entry, "newer");
}

TEST_F(BadInput, ModelsThatCrashOrHangTheLoader) {
    expectRefused("cut.ply", ply("binary_little_endian", 300) + std::string(100, '\0'), "model");
    expectRefused("index.ply", ply("ascii", 3) + "0 0 0\n1 0 0\n0 1 0\n4 0 1 2 900000000\n", "model");
    expectRefused("header.ply", ply("ascii", 3).substr(0, 55), "model");
}

TEST_F(BadInput, PicturesThatAreCutOffOrTooLarge) {
    const auto expectBlamed = [&](const std::string& name, const std::string& bytes, const std::string& cause) {
        scratch_.write(name, bytes);
        const std::string code =
            fmt::format("#pragma channel 0 \"{}\"\n", name) + painting("texture(iChannel0, p).rgb");
        const auto result = shaderpixel({"check", scratch_.write("a.frag", code)});
        EXPECT_EQ(result.status, 1) << name;
        EXPECT_THAT(result.err, HasSubstr(name + ": error: " + cause));
    };
    for (const std::string name : {"cut.png", "cut.jpg"}) {
        const std::string whole = studio::encodeImage(studio::whiteNoise({64, 64}), name);
        expectBlamed(name, whole.substr(0, whole.size() / 2), "not a whole image");
    }
    expectBlamed("wide.png", studio::encodeImage(core::Image({16385, 1}), "wide.png"),
                 "larger than the limit of 16384");
}

TEST_F(BadInput, InAFolderItCostsOnlyItsOwnPlace) {
    scratch_.write("cut.ply", ply("binary_little_endian", 300) + std::string(100, '\0'));
    scratch_.write("empty.frag", "");
    const auto result = shaderpixel({"check", scratch_ / ""});
    EXPECT_EQ(result.status, 1);
    EXPECT_EQ(result.out, "ball: ok\n");
}

}  // namespace
}  // namespace tests
