#include "player/frame/ray_budget.hpp"

#include <gtest/gtest.h>

namespace tests {
namespace {

using Claim = player::RayBudget::Claim;

constexpr auto kMoving = player::RayBudget::Pace::MovingInHall, kStanding = player::RayBudget::Pace::Standing;
constexpr player::Quality kOneInSixteen{.pixelsPerRay = 4};
constexpr player::ScreenRect kMiddleQuarter{{-0.5F, -0.5F}, {0.5F, 0.5F}};
constexpr player::ScreenRect kAside{{0.5F, -0.5F}, {0.7F, 0.5F}};

/// The rays that the claims get, for each pixel of the view, each counted by its cost.
float spent(const player::RayBudget& budget, const std::vector<Claim>& claims) {
    float sum = 0;
    for (const Claim& claim : claims)
        sum += claim.rayCost * claim.rect.area() * std::pow(budget.shareOf(claim.exhibit).pixelsPerRay, -2.F);
    return sum;
}

TEST(RayBudget, AWorkThatFillsTheViewHasTheQualitysSpacing) {
    for (const auto pace : {kMoving, kStanding})
        EXPECT_FLOAT_EQ(player::RayBudget(kOneInSixteen, pace, {{0, {}}}).shareOf(0).pixelsPerRay, 4);
}

TEST(RayBudget, ASmallWorkHasARayForEachPixel) {
    EXPECT_EQ(player::RayBudget(kOneInSixteen, kMoving, {{0, {{-0.1F, -0.1F}, {0.1F, 0.1F}}}}).shareOf(0).pixelsPerRay,
              1);
}

TEST(RayBudget, TheWorkInTheMiddleIsServedFirstAndTheBudgetIsSpent) {
    const std::vector<Claim> claims{{7, kAside}, {3, kMiddleQuarter}};
    const player::RayBudget budget(kOneInSixteen, kMoving, claims);
    EXPECT_LT(budget.shareOf(3).pixelsPerRay, 0.7 * budget.shareOf(7).pixelsPerRay);
    EXPECT_NEAR(spent(budget, claims), (0.58 + 0.42 * 0.3) / 16, 1e-5);
}

TEST(RayBudget, AStandingVisitorsRaysGoToWhatMoves) {
    const std::vector<Claim> claims{{0, kMiddleQuarter, 1, true}, {1, kMiddleQuarter}};
    const player::RayBudget budget(kOneInSixteen, kStanding, claims);
    EXPECT_NEAR(spent(budget, claims), (2.4 - 1.4 * 0.5) / 16, 1e-5);
    EXPECT_NEAR(budget.shareOf(0).pixelsPerRay, 2 * budget.shareOf(1).pixelsPerRay, 1e-3);
}

TEST(RayBudget, CostlyRaysAreFewer) {
    const std::vector<Claim> claims{{0, kMiddleQuarter, 2}};
    EXPECT_NEAR(spent(player::RayBudget(kOneInSixteen, kMoving, claims), claims), (0.58 + 0.42 * 0.25) / 16, 1e-5);
}

TEST(RayBudget, ACostlyWorkThatFillsTheViewGetsSparserRays) {
    EXPECT_FLOAT_EQ(player::RayBudget(kOneInSixteen, kMoving, {{0, {}, 2}}).shareOf(0).pixelsPerRay, std::sqrt(32.F));
    EXPECT_EQ(player::RayBudget(player::kHigh, kMoving, {{0, {}, 2}}).shareOf(0).pixelsPerRay, 1);
}

TEST(RayBudget, GlimpsesTakeTurnsAndSoDoWorksFarAsideUnderAStandingCamera) {
    const std::vector<Claim> claims{{0, kMiddleQuarter}, {1, kAside}, {2, kAside}, {3, {{0, 0}, {0.05F, 0.05F}}}};
    const player::RayBudget standing(kOneInSixteen, kStanding, claims);
    EXPECT_FALSE(standing.shareOf(0).turn);
    EXPECT_EQ(standing.shareOf(1).turn.value_or(9) + standing.shareOf(2).turn.value_or(9), 1);
    EXPECT_TRUE(player::RayBudget(kOneInSixteen, kMoving, claims).shareOf(3).turn);
    EXPECT_FALSE(player::RayBudget(kOneInSixteen, kMoving, claims).shareOf(1).turn);
}

}  // namespace
}  // namespace tests
