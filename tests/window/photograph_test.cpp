#include "studio/media/image_file.hpp"
#include "support/desktop.hpp"

namespace tests {
namespace {

using Photograph = WindowTest;

TEST_F(Photograph, F4TracesTheViewAndSavesWhatRenderWould) {
    const std::string ball = scratch_.write("ball.glsl", kSphere);
    messages_ = "Saved";
    open({ball, "--solo"});
    ASSERT_TRUE(comesToShow({ball, "--solo"}));
    xdotool({"key", "F4"});
    const std::string file = scratch_ / "shaderpixel-001.png";
    ASSERT_TRUE(waitFor([&] { return std::filesystem::exists(file); }));
    const core::Image saved = topOf(studio::loadImage(file));
    const double fromPhoto = meanDifference(saved, topOf(rendered({ball, "--solo", "--photo", "--samples", "64"})));
    EXPECT_LT(fromPhoto, 0.5 * meanDifference(saved, topOf(rendered({ball, "--solo"}))));
}

}  // namespace
}  // namespace tests
