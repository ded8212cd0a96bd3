#include "player/frame/ray_budget.hpp"

#include <gtest/gtest.h>

namespace tests {
namespace {

using Claim = player::RayBudget::Claim;

constexpr player::Quality kOneInSixteen{.pixelsPerRay = 4};
constexpr player::ScreenRect kMiddleQuarter{{-0.5F, -0.5F}, {0.5F, 0.5F}};
constexpr player::ScreenRect kAside{{0.5F, -0.5F}, {0.7F, 0.5F}};

/// The rays that the claims get, for each pixel of the view, each counted by its cost.
float spent(const player::RayBudget& budget, const std::vector<Claim>& claims) {
    float sum = 0;
    for (const Claim& claim : claims)
        sum += claim.rayCost * claim.rect.area() * std::pow(budget.pixelsPerRay(claim.exhibit), -2.F);
    return sum;
}

TEST(RayBudget, AWorkThatFillsTheViewHasTheQualitysSpacing) {
    for (const bool standing : {false, true})
        EXPECT_FLOAT_EQ(player::RayBudget(kOneInSixteen, standing, {{0, {}}}).pixelsPerRay(0), 4);
}

TEST(RayBudget, ASmallWorkHasARayForEachPixel) {
    EXPECT_EQ(player::RayBudget(kOneInSixteen, false, {{0, {{-0.1F, -0.1F}, {0.1F, 0.1F}}}}).pixelsPerRay(0), 1);
}

TEST(RayBudget, TheWorkInTheMiddleIsServedFirstAndTheBudgetIsSpent) {
    const std::vector<Claim> claims{{7, kAside}, {3, kMiddleQuarter}};
    const player::RayBudget budget(kOneInSixteen, false, claims);
    EXPECT_LT(budget.pixelsPerRay(3), 0.7 * budget.pixelsPerRay(7));
    EXPECT_NEAR(spent(budget, claims), (0.58 + 0.42 * 0.3) / 16, 1e-5);
}

TEST(RayBudget, AStandingVisitorsRaysGoToWhatMoves) {
    const std::vector<Claim> claims{{0, kMiddleQuarter}, {1, kMiddleQuarter, 1, true}};
    const player::RayBudget budget(kOneInSixteen, true, claims);
    EXPECT_NEAR(spent(budget, claims), 1.25 / 16, 1e-5);
    EXPECT_NEAR(budget.pixelsPerRay(0), 2 * budget.pixelsPerRay(1), 1e-3);
}

TEST(RayBudget, CostlyRaysAreFewer) {
    const std::vector<Claim> claims{{0, kMiddleQuarter, 2}};
    EXPECT_NEAR(spent(player::RayBudget(kOneInSixteen, false, claims), claims), (0.58 + 0.42 * 0.25) / 16, 1e-5);
}

}  // namespace
}  // namespace tests
