#include "render/pace.hpp"

#include "support/support.hpp"

namespace tests {
namespace {

TEST(Pace, TheFirstRoundIsPromptADriftGoesAtItsRateAndAWholeRoundFollowsTheLastChange) {
    render::Pace pace;
    uint64_t version = 0;
    const auto stepsIn = [&](int frames, bool changing) {
        int steps = 0;
        for (int i = 0; i < frames; ++i) steps += pace.next(6, version += changing ? 1 : 0, 0.25F);
        return steps;
    };
    EXPECT_EQ(stepsIn(6, true), 6);
    EXPECT_EQ(stepsIn(32, true), 8);
    EXPECT_EQ(stepsIn(32, false), 4 + 6);
    EXPECT_FALSE(pace.isCatchingUp());
}

}  // namespace
}  // namespace tests
