#include "player/frame/dynamic_resolution.hpp"

#include "support/support.hpp"

namespace tests {
namespace {

/// A machine whose frames cost so much with a ray for each pixel, give or take a fifth, with a rare stall.
struct Machine {
    player::DynamicResolution resolution{std::nullopt, true};
    Random random;
    double last = 0;
    bool sharp = false;

    /// Returns how often the quality changed.
    int run(double fullCost, int frames) {
        int changes = 0;
        for (int i = 0; i < frames; ++i) {
            const player::Quality quality = resolution.quality();
            last = fullCost / (quality.pixelsPerRay * quality.pixelsPerRay);
            resolution.note(i % 97 == 0 ? 1 : last * random.between(0.8F, 1.2F), false, sharp);
            changes += resolution.quality() == quality ? 0 : 1;
        }
        return changes;
    }
};

TEST(DynamicResolution, HoldsTheFrameRateOnAnyMachineWithoutPumping) {
    for (int step = 0; step < 39; ++step) {
        const double fullCost = 0.002 * std::pow(1.22, step);
        Machine machine;
        machine.run(fullCost, 3000);
        EXPECT_LE(machine.run(fullCost, 1000), 1) << fullCost;
        EXPECT_LT(machine.last, fullCost < 0.05 ? 1 / 50.0 : fullCost < 1 ? 1 / 16.0 : 1 / 10.0) << fullCost;
    }
}

TEST(DynamicResolution, GivesWayQuicklyAndComesBack) {
    Machine machine;
    machine.run(0.005, 500);
    EXPECT_EQ(machine.resolution.quality().pixelsPerRay, 1);
    machine.run(1, 25);
    EXPECT_LT(machine.last, 0.07);
    machine.run(0.005, 700);
    EXPECT_EQ(machine.resolution.quality().pixelsPerRay, 1);
}

TEST(DynamicResolution, APreferenceForSharpnessDoublesTheTime) {
    Machine smooth;
    Machine sharp;
    sharp.sharp = true;
    smooth.run(0.1, 1000);
    sharp.run(0.2, 1000);
    EXPECT_EQ(sharp.resolution.quality(), smooth.resolution.quality());
    smooth.run(0.2, 1000);
    EXPECT_LT(sharp.resolution.quality().pixelsPerRay, smooth.resolution.quality().pixelsPerRay);
}

TEST(DynamicResolution, KeepsAQualityThatWasAskedFor) {
    Machine machine{{player::kMedium, true}, {}};
    EXPECT_EQ(machine.run(9, 100), 0);
    EXPECT_EQ(machine.resolution.quality(), player::kMedium);
}

}  // namespace
}  // namespace tests
