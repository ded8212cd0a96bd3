#include "player/frame/scheduler.hpp"

#include <gtest/gtest.h>

namespace tests {
namespace {

/// Its budget is 8,000 rays in a frame.
constexpr player::Quality kTenRefreshes{.rests = true, .cacheRefreshHz = 10};

/// Some jobs of one kind, which all depend on one stamp.
struct Jobs {
    std::vector<player::CacheJob> jobs;
    player::Frame frame{.quality = kTenRefreshes};
    player::Scheduler scheduler{};
    player::Stamp stamp{};
    int mostInAFrame = 0;

    Jobs(size_t count, const player::CacheKind& kind) : jobs(count, player::CacheJob(kind)) {}

    /// The steps that each job takes in so many frames, in each of which `change` is added to the stamp.
    std::vector<int> stepsIn(int frames, player::Stamp change) {
        std::vector<int> steps(jobs.size());
        mostInAFrame = 0;
        for (int i = 0; i < frames; ++i) {
            scheduler.beginFrame(frame, 0, false);
            stamp = stamp + change;
            const int before = std::reduce(steps.begin(), steps.end());
            for (size_t job = 0; job < jobs.size(); ++job) steps[job] += scheduler.plan(jobs[job], stamp);
            mostInAFrame = std::max(mostInAFrame, std::reduce(steps.begin(), steps.end()) - before);
            scheduler.noteChange(player::HistoryValidity::Valid, {});
        }
        return steps;
    }
};

constexpr player::Stamp kDrift{0, 1}, kEdit{1, 0}, kNoChange{};

TEST(Scheduler, TheFirstRoundIsPromptADriftGoesAtItsRateAndAWholeRoundFollowsTheLastChange) {
    Jobs one(1, {6, 100, 0.025F, 6, false});
    EXPECT_EQ(one.stepsIn(6, kDrift)[0], 6);
    EXPECT_EQ(one.stepsIn(32, kDrift)[0], 8);
    EXPECT_EQ(one.stepsIn(32, kNoChange)[0], 4 + 6);
    EXPECT_FALSE(one.jobs[0].isStale());
}

TEST(Scheduler, DriftingJobsShareTheBudgetEvenlyAndTakeTurns) {
    Jobs many(20, {1, 8000, 0.05F, 1, true});
    many.stepsIn(1, kEdit);
    many.stepsIn(40, kDrift);
    for (const int steps : many.stepsIn(200, kDrift)) EXPECT_NEAR(steps, 10, 1);
    EXPECT_EQ(many.mostInAFrame, 1);
}

TEST(Scheduler, DeepInADiveTheHallsLightFollowsEditsAndNotTheClock) {
    for (const auto& [kind, steps] : {std::pair(player::kOwnShadowMap, 0), {player::kBloomSource, 10}}) {
        Jobs one(1, kind);
        one.frame.camera.near /= 64;
        EXPECT_EQ(one.stepsIn(1, kEdit)[0], 1);
        EXPECT_NEAR(one.stepsIn(36, kDrift)[0], steps, 1);
    }
}

TEST(Scheduler, AnEditShowsAtOnceWhateverTheBudget) {
    Jobs many(3, {24, 1e6F, 0, 1, true});
    many.stepsIn(1, kEdit);
    EXPECT_EQ(many.stepsIn(5, kDrift), std::vector(3, 0));
    EXPECT_EQ(many.stepsIn(1, kEdit), std::vector(3, 24));
    EXPECT_EQ(many.stepsIn(5, kNoChange), std::vector(3, 0));
}

TEST(Scheduler, AStillTakesInADriftWhole) {
    Jobs one(1, {7, 1e6F, 0, 1, false});
    one.frame.quality = player::kStill;
    EXPECT_EQ(one.stepsIn(2, kDrift)[0], 14);
    EXPECT_EQ(one.stepsIn(1, kNoChange)[0], 0);
}

TEST(Scheduler, APictureHasNotConvergedWhileAJobCatchesUp) {
    Jobs one(1, {6, 100, 0, 1, false});
    one.stepsIn(40, kNoChange);
    EXPECT_TRUE(one.scheduler.converged());
    one.stepsIn(1, kEdit);
    EXPECT_FALSE(one.scheduler.converged());
}

}  // namespace
}  // namespace tests
