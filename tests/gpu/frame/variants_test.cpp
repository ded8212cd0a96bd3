// GpuTest validates every shader of ours that a test compiles. This test asks for the variants of the whole product.
#include "support/rig.hpp"

namespace tests {
namespace {

using StrictVariants = GpuTest;

TEST_F(StrictVariants, ThoseOfEachQualityViewAndOutput) {
    Rig rig({"--size", "64x36"});
    const player::Frame entrance = rig.frame;
    for (const player::Quality& quality : {player::kLow, player::kMedium, player::kHigh}) {
        rig.frame.quality = quality;
        for (const show::Exhibit& exhibit : rig.loaded.show.exhibits) {
            rig.look(exhibit.viewpoint, exhibit.focus);
            rig.moving(5);  // The hall is multisampled, and the histories are weighed, once the camera stands.
        }
    }
    rig.frame = entrance;
    for (const player::ViewMode mode : {player::ViewMode::Boxes, player::ViewMode::Normal}) {
        rig.frame.viewMode = mode;
        rig.moving();
    }
    rig.frame = entrance;
    for (const auto encoding : {player::Encoding::Bytes, player::Encoding::SixteenBits, player::Encoding::Radiance}) {
        for (const bool transparent : {false, true}) {
            rig.frame.output = {0, transparent, encoding};
            rig.still();
        }
    }
    EXPECT_GT(provider_.requestCount(), 100U);
}

}  // namespace
}  // namespace tests
