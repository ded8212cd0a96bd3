// What `render` writes with --photo, --exposure, --transparent and --denoise, and in more than 8 bits.
#include "studio/files/files.hpp"
#include "studio/media/deep_image.hpp"
#include "studio/media/image_file.hpp"
#include "studio/photo/denoiser.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

class PhotoCommand : public testing::Test {
protected:
    studio::Process::Result render(const std::string& name, const Words& more) const {
        Words words{"render", ember_, "--solo", "--size", "33x33", "--samples", "4", "-o", scratch_ / name};
        words.insert(words.end(), more.begin(), more.end());
        return shaderpixel(words);
    }

    core::Image picture(const Words& more) const {
        const auto result = render("a.png", more);
        EXPECT_EQ(result.status, 0) << result.err;
        return studio::loadImage(scratch_ / "a.png");
    }

    Scratch scratch_;
    std::string ember_ = scratch_.write(
        "ember.glsl",
        std::string(kSphere) +
            "uniform float glow = 1.0;\n"
            "Material material(vec3 p) { return Material(vec3(0), 1.0, 0.0, glow * vec3(0.3, 0.2, 0.05)); }");
};

TEST_F(PhotoCommand, AnExrHoldsTheRadianceBeforeExposureAndBloom) {
    const auto result = render("a.EXR", {"--photo", "--set", "ember.glow=100", "--exposure", "3"});
    ASSERT_EQ(result.status, 0) << result.err;
    const core::FloatImage image = studio::loadExr(scratch_ / "a.EXR");
    EXPECT_TRUE(near(image.pixels[image.pixels.size() / 2], {30, 20, 5}, 0.05F));
    EXPECT_EQ(glm::vec3(image.pixels[0]), glm::vec3(0));
}

TEST_F(PhotoCommand, AStopDoublesTheLight) {
    const core::Image doubled = picture({"--photo", "--set", "ember.glow=2"});
    EXPECT_LT(meanDifference(picture({"--photo", "--exposure", "1"}), doubled), 0.1);
    EXPECT_GT(meanDifference(picture({"--photo"}), doubled), 2);
}

TEST_F(PhotoCommand, ACutOutIsClearRoundItsWorkInSixteenBitsToo) {
    for (const int bits : {8, 16}) {
        const core::Image image = picture({"--transparent", "--bits", std::to_string(bits)});
        EXPECT_EQ(image.at(0, 0).a, 0);
        EXPECT_EQ(image.at(16, 16).a, 255);
        constexpr size_t kDepthInHeader = 24;
        EXPECT_EQ(studio::readBytes(scratch_ / "a.png", 1).at(kDepthInHeader), bits);
    }
}

TEST_F(PhotoCommand, DenoisingWorksOrSaysHowToGetIt) {
    if (studio::hasDenoiser()) {
        // The hall's light has bounced, and so is noisy. A work alone has next to no noise to remove.
        const auto room = [&](const std::string& samples, const Words& more = {}) {
            Words words{"render",       scratch_.write("ball.glsl", kSphere),
                        "--size=64x36", "--photo",
                        "--samples",    samples,
                        "-o",           scratch_ / "room.png"};
            words.insert(words.end(), more.begin(), more.end());
            EXPECT_EQ(shaderpixel(words).status, 0);
            return studio::loadImage(scratch_ / "room.png");
        };
        const core::Image converged = room("256");
        EXPECT_LT(meanDifference(room("4", {"--denoise"}), converged), 0.5 * meanDifference(room("4"), converged));
        return;
    }
    const auto result = render("a.png", {"--photo", "--denoise"});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, HasSubstr("make denoiser"));
}

}  // namespace
}  // namespace tests
