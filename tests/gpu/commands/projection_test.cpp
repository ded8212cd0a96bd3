// Frames on stdout, panoramas and stereo pairs.
#include "studio/files/files.hpp"
#include "studio/media/image_file.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

class Projection : public testing::Test {
protected:
    core::Image rendered(Words words) const {
        words.insert(words.begin(), {"render", "-o", scratch_ / "view.png"});
        const auto result = shaderpixel(words);
        EXPECT_EQ(result.status, 0) << result.err;
        return studio::loadImage(scratch_ / "view.png");
    }

    /// Of the pixels that are not black, among those columns.
    static glm::vec2 middleOfBall(const core::Image& image, int first, int end) {
        glm::vec3 sum(0);
        for (int y = 0; y < image.size.y; ++y) {
            for (int x = first; x < end; ++x) sum += image.at(x, y).r > 60 ? glm::vec3(x - first, y, 1) : glm::vec3(0);
        }
        return glm::vec2(sum) / sum.z + 0.5F;
    }

    Scratch scratch_;
    std::string ball_ = scratch_.write("ball.glsl", kSphere);
    std::string clock_ = scratch_.write("clock.frag", painting("iTime, 0.5, 1"));
};

TEST_F(Projection, FramesGoToStdoutAndMessagesDoNot) {
    const std::string noisy = scratch_.write("noisy.frag", "#pragma titel \"a\"\n" + painting("iTime, 0, 1"));
    const auto raw = shaderpixel(
        {"render", noisy, "--solo", "--size", "1x1", "--fps", "5", "--frames", "1:3", "-o", "-", "--format", "raw"});
    EXPECT_EQ(raw.out, std::string("\x33\0\xFF\x66\0\xFF", 6));
    EXPECT_THAT(raw.err, HasSubstr("warning"));
    EXPECT_EQ(shaderpixel({"render", clock_, "-o", "-", "--resume"}).status, 2);
}

TEST_F(Projection, FfmpegReadsEachStreamWithoutBeingToldItsFormat) {
    for (const char* format : {"png", "ppm", "y4m"}) {
        const std::string stream = shaderpixel({"render", clock_, "--solo", "--size", "6x4", "--fps", "5", "--frames",
                                                "0:3", "-o", "-", "--format", format})
                                       .out;
        const std::string bytes = run({"sh", "-c", "cat \"$0\" | ffmpeg -v error -i - -f rawvideo -pix_fmt rgb24 -",
                                       scratch_.write("stream", stream)})
                                      .out;
        ASSERT_EQ(bytes.size(), 3U * 6 * 4 * 3) << format;
        const glm::u8vec3 last(bytes.end()[-3], bytes.end()[-2], bytes.end()[-1]);
        EXPECT_TRUE(near(last, {102, 128, 255}, 3)) << format;
    }
}

TEST_F(Projection, APanoramaPutsAPointAtItsLongitudeAndLatitude) {
    // From there the ball is 135 degrees to the right, on a seam of the cube, and 20 degrees up.
    const core::Image image = rendered({ball_, "--solo", "--view", "depth", "--panorama", "--size", "360x180",
                                        "--eye=-4,-2.059,-4", "--target=-4,0,-9"});
    EXPECT_LT(glm::distance(middleOfBall(image, 0, 360), glm::vec2(180 + 135, 90 - 20)), 0.4F);
}

TEST_F(Projection, APanoramasFacesAddUpToOneEverywhere) {
    const std::string shell =
        scratch_.write("shell.glsl",
                       "#pragma bounds 5\nfloat sdf(vec3 p) { return 4.0 - length(p); }\n"
                       "Material material(vec3 p) { return Material(vec3(0), 1.0, 0.0, vec3(0.2)); }");
    const core::Image image =
        rendered({shell, "--solo", "--panorama", "--size", "128x64", "--eye=0,0,0.01", "--light=0,40,0"});
    // The upper half has every kind of seam, and the lower one has the light's reflection.
    const std::span upper = std::span(image.pixels).first(image.pixels.size() / 2);
    const auto [darkest, brightest] = std::ranges::minmax(upper, {}, [](glm::u8vec4 pixel) { return pixel.g; });
    EXPECT_GT(darkest.g, 60);
    EXPECT_LT(brightest.g - darkest.g, 6);
}

TEST_F(Projection, APanoramaHasTheMetadataThatViewersLookFor) {
    for (const std::string name : {"a.png", "a.jpg", "a.webm", "a.mp4"}) {
        ASSERT_EQ(shaderpixel({"render", ball_, "--solo", "--panorama", "--size", "64x32", "--frames", "0:1", "-o",
                               scratch_ / name})
                      .status,
                  0);
        EXPECT_NE(studio::readBytes(scratch_ / name, 1).find("equirectangular"), std::string::npos) << name;
        const auto decoded =
            run({"ffmpeg", "-v", "error", "-err_detect", "crccheck", "-i", scratch_ / name, "-f", "null", "-"});
        EXPECT_EQ(decoded.err, "") << name;
    }
    EXPECT_THAT(run({"ffprobe", "-show_streams", scratch_ / "a.mp4"}).out, HasSubstr("projection=equirectangular"));
    EXPECT_THAT(shaderpixel({"render", "--panorama", "--size", "64x64", "-o", scratch_ / "a.png"}).err,
                HasSubstr("twice as wide"));
}

TEST_F(Projection, AStereoPairMeetsAtItsFocusAndWhatIsNearerCrosses) {
    const auto disparity = [&](const char* focus) {
        const core::Image pair =
            rendered({ball_, "--solo", "--view", "depth", "--set", "ball.radius=0.3", "--stereo", "--size", "400x100",
                      "--fov", "22.62", "--eye=0,0,5", "--eye-separation", "0.4", "--focus", focus});
        return middleOfBall(pair, 0, 200) - middleOfBall(pair, 200, 400);
    };
    EXPECT_LT(glm::length(disparity("5")), 0.3F);
    // 250 pixels to one unit of slope, times 0.4 (1/5 - 1/10).
    EXPECT_LT(glm::distance(disparity("10"), glm::vec2(10, 0)), 0.3F);
}

TEST_F(Projection, TheManualsY4mCommandGivesAnHdPlayerPureGreen) {
    const std::string manual = studio::readText(studio::dataFolder() / "docs/taking-it-away.md", 1);
    const size_t start = manual.find("ffmpeg -i -");
    const std::string command = manual.substr(start, manual.find("tour.mov", start) - start) + "tour.mov";
    const std::string green = scratch_.write("green.frag", painting("0, 1, 0"));
    scratch_.write("stream",
                   shaderpixel({"render", green, "--solo", "--size", "32x32", "-o", "-", "--format", "y4m"}).out);
    ASSERT_EQ(run({"env", "-C", scratch_ / "", "sh", "-c", "cat stream | " + command}).status, 0) << command;
    EXPECT_THAT(run({"ffprobe", "-show_streams", scratch_ / "tour.mov"}).out, HasSubstr("color_space=bt709"));
    run({"ffmpeg", "-i", scratch_ / "tour.mov", "-vf", "scale=in_color_matrix=bt709,format=rgb24",
         scratch_ / "played.png"});
    EXPECT_TRUE(near(studio::loadImage(scratch_ / "played.png").at(8, 8), {0, 255, 0}, 3));
}

TEST_F(Projection, APanoramaBeyondAWindowShowsThatWorld) {
    const core::Image image =
        rendered({"--exhibit", "portal", "--solo", "--through", "--panorama", "--size", "64x32", "--samples", "1"});
    EXPECT_LT(std::ranges::count(image.pixels, glm::u8vec4(0, 0, 0, 255)), 100)
        << "of 2,048; only the way back is black";
}

}  // namespace
}  // namespace tests
