// The folders of tests/cases. Each main file states its right middle pixel, and why.
#include <regex>

#include "studio/glsl/dialects/channels.hpp"
#include "studio/media/image_file.hpp"
#include "support/easel.hpp"

namespace tests {
namespace {

using HostCase = EaselTest;

TEST_F(HostCase, EachHasItsMiddlePixel) {
    int count = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(studio::dataFolder() / "tests/cases")) {
        if (entry.path().stem() != "work" || entry.path().extension() == ".png") continue;
        const std::string text = studio::readText(entry.path(), 1);
        std::smatch right;
        ASSERT_TRUE(std::regex_search(text, right, std::regex(R"(Right: (\d+),(\d+),(\d+))"))) << entry.path();
        const glm::vec3 expected(std::stoi(right[1]), std::stoi(right[2]), std::stoi(right[3]));
        EXPECT_TRUE(near(Rig({entry.path(), "--solo", "--time", "1"}).still().at(80, 45), expected, 1)) << entry.path();
        ++count;
    }
    EXPECT_EQ(count, 21);
    const std::string picture = studio::dataFolder() / "tests/cases/picture-alone/work.png";
    EXPECT_EQ(Rig({picture, "--solo"}).still().at(80, 45), glm::u8vec4(200, 120, 40, 255));
}

TEST_F(HostCase, AModelFindsItsTextureBesideItsMaterialFile) {
    const auto result = shaderpixel({"render", studio::dataFolder() / "tests/cases/mtl-subfolder/box.obj", "--solo",
                                     "--size", "32x18", "-o", scratch_ / "a.png"});
    EXPECT_EQ(result.err, "");
    const glm::ivec3 middle = studio::loadImage(scratch_ / "a.png").at(16, 9);
    EXPECT_GT(middle.g, middle.r + 30);
}

TEST_F(HostCase, TheHighestFalseAssertionWinsAndBuffersIgnoreThem) {
    const auto file =
        scratch_.write("a.frag", "void mainImage(out vec4 c, vec2 p) { st_assert(false, 7); st_assert(false); }");
    EXPECT_EQ(Rig({file, "--solo"}).still().at(1, 1), glm::u8vec4(255, 255, 0, 255));
    expectGreen(
        "#pragma buffer b\n#pragma channel 0 b\nvoid b(out vec4 c, vec2 p) { st_assert(false); c = vec4(0.5); }\n" +
        judging("texture(iCh0.sampler, vec2(0.5)).r == 0.5 && iCh0.loaded == 1 && iCh1.loaded == 0"));
}

TEST_F(HostCase, ACubemapOfFloatsKeepsEachFace) {
    for (int face = 0; face < 6; ++face) {
        const std::string pixel{'\x80', '\x80', '\x80', static_cast<char>(129 + face)};  // 2 to the power of `face`
        scratch_.write(glsl::faceFile("sky.hdr", face), "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 1\n" + pixel);
    }
    expectGreen(
        "#pragma buffer b\n#pragma channel mainImage 0 \"sky.hdr\" cube nearest\nvoid b(out vec4 c, vec2 p) {}\n" +
        judging("texture(iChannel0, vec3(0, 0, -1)).r == 32.0 && texture(iChannel0, vec3(-1, 0, 0)).r == 2.0"));
}

}  // namespace
}  // namespace tests
