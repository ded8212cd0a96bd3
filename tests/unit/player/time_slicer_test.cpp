#include "player/frame/time_slicer.hpp"

#include <gtest/gtest.h>

namespace tests {
namespace {

TEST(TimeSlicer, TheFirstRoundIsPromptADriftGoesAtItsRateAndAWholeRoundFollowsTheLastChange) {
    player::TimeSlicer slicer;
    uint64_t version = 0;
    const auto stepsIn = [&](int frames, bool changing) {
        int steps = 0;
        for (int i = 0; i < frames; ++i) steps += slicer.next(6, version += changing ? 1 : 0, 0.25F);
        return steps;
    };
    EXPECT_EQ(stepsIn(6, true), 6);
    EXPECT_EQ(stepsIn(32, true), 8);
    EXPECT_EQ(stepsIn(32, false), 4 + 6);
    EXPECT_FALSE(slicer.isCatchingUp());
}

}  // namespace
}  // namespace tests
