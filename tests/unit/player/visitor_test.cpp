#include "player/walk/visitor.hpp"

#include "player/walk/stroll.hpp"
#include "studio/import/collection.hpp"
#include "studio/layout/layout.hpp"
#include "studio/layout/staging.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

/// One room, with one plinth in its middle.
const show::Hall& room() {
    static const show::Hall hall = [] {
        const Scratch scratch;
        studio::Gallery gallery =
            studio::collect({scratch.write("ball.glsl", std::string("#pragma foot -1, 0.6\n") + kSphere)});
        studio::arrange(gallery);
        return studio::stage(gallery).hall;
    }();
    return hall;
}

glm::vec3 afterWalking(glm::vec2 from, glm::vec3 direction, float seconds, int frames) {
    player::Visitor visitor{.camera = {.eye = {from.x, show::kEyeHeight, from.y}, .pitch = 0.7F}};
    for (int i = 0; i < frames; ++i) visitor.move({direction}, seconds / static_cast<float>(frames), room());
    return visitor.camera.eye;
}

TEST(Visitor, KeepsItsSpeedAtAnyFrameRateAndOnDiagonals) {
    for (const int frames : {2, 60, 1000}) {
        EXPECT_TRUE(near(afterWalking({3, 4}, {0, 0, 1}, 1, frames), {3, show::kEyeHeight, 1.8F}, 1e-3F));
        EXPECT_NEAR(glm::distance(afterWalking({3, 4}, {-1, 0, 1}, 1, frames), {3, show::kEyeHeight, 4}), 2.2, 1e-3);
    }
}

TEST(Visitor, SlidesAlongAWall) {
    const glm::vec3 end = afterWalking({5, 2}, {1, 0, 1}, 2, 60);
    EXPECT_NEAR(end.x, 5.5 - player::kBodyRadius, 0.1);
    EXPECT_NEAR(end.z, 2 - 2 * 2.2 * std::sqrt(0.5), 0.05);
}

TEST(Visitor, StopsAtAPlinthWithItsHeadInsideTheWork) {
    const glm::vec3 end = afterWalking({0, 3}, {0, 0, 1}, 3, 30);
    EXPECT_NEAR(end.z, 0.39 + player::kBodyRadius, 0.01);
    EXPECT_LT(end.z, 0.65);
}

TEST(Visitor, NeverLeavesTheRoomOnFootOrInFlight) {
    Random random;
    for (const bool flying : {false, true}) {
        player::Visitor visitor{.camera = {.eye = show::kEntrance}, .flying = flying};
        for (int i = 0; i < 150; ++i) {
            if (i % 10 == 0) visitor.camera.turn(random.point(2));
            visitor.move({{0, 0, 1}, true}, random.between(0, 0.5F), room());
            ASSERT_TRUE(core::Aabb({-5.5F, 0, -6}, {5.5F, 6.7F, 6}).contains({visitor.camera.eye, visitor.camera.eye}));
            ASSERT_TRUE(flying || visitor.camera.eye.y == show::kEyeHeight);
        }
    }
}

TEST(Stroll, GoesThroughItsPointsOrGivesUpAtAWall) {
    for (const auto& [goal, end] : {std::pair(3.F, 3.F), {9.F, 5.3F}}) {
        player::Visitor visitor{.camera = {.eye = {-3, show::kEyeHeight, 2}}};
        player::Stroll stroll({{0, show::kEyeHeight, 3}, {goal, show::kEyeHeight, 1.5F}});
        EXPECT_FALSE(stroll.advance(visitor, player::Stroll::kLongest, room(), {}));
        EXPECT_TRUE(near(visitor.camera.eye, {end, show::kEyeHeight, 1.5F}, goal == end ? 0.02F : 0.4F));
    }
}

TEST(Visitor, FliesWhereItLooksAndLandsAgain) {
    player::Visitor visitor{.camera = {.eye = {3, 1, 3}, .pitch = glm::radians(30.F)}, .flying = true};
    visitor.move({{0, 0, 1}}, 1, room());
    EXPECT_NEAR(visitor.camera.eye.y, 2.1, 1e-3);
    visitor.flying = false;
    visitor.move({}, 0.5F, room());
    EXPECT_NEAR(visitor.camera.eye.y, show::kEyeHeight, 1e-4);
}

}  // namespace
}  // namespace tests
