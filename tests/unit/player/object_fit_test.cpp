// Boxes fitted to distance fields whose objects are known.
#include "player/works/solid/object_fit.hpp"

#include "support/support.hpp"

namespace tests {
namespace {

player::ObjectFit fit(const std::function<float(glm::vec3)>& field, const show::Framing& given = {}) {
    constexpr int kSide = player::FieldGrid::kSide;
    const auto probe = [&](const glm::mat4& fieldFromIndex) {
        std::vector<float> distances(size_t{kSide} * kSide * kSide);
        for (int i = 0; i < std::ssize(distances); ++i) {
            const glm::ivec3 index(i % kSide, i / kSide % kSide, i / kSide / kSide);
            distances[i] = field(fieldFromIndex * glm::vec4(index, 1));
        }
        return distances;
    };
    return player::fitObject(probe, given);
}

TEST(ObjectFit, HoldsABallOfAnySizeAnywhere) {
    for (const glm::vec4 ball : {glm::vec4(0, 0, 0, 0.02F), {3, -1, 6, 0.5F}, {-40, 10, 0, 30}}) {
        const player::ObjectFit found = fit([&](glm::vec3 p) { return glm::distance(p, glm::vec3(ball)) - ball.w; });
        EXPECT_TRUE(near(found.centre, ball, 0.06F * ball.w));
        EXPECT_THAT(found.bounds / ball.w, testing::AllOf(testing::Ge(1), testing::Le(1.08F)));
        EXPECT_FALSE(found.ground);
        EXPECT_EQ(found.steepness, 1);
    }
}

TEST(ObjectFit, LeavesOutTheGroundWhicheverWayIsUp) {
    for (const glm::vec3 up : {glm::vec3(0, 1, 0), glm::vec3(0, 0, 1)}) {
        // Its steps are shortened by half, and the ball rests on the ground.
        const player::ObjectFit found =
            fit([&](glm::vec3 p) { return 0.5F * std::min(glm::dot(p, up) + 2, glm::distance(p, -up) - 1); });
        EXPECT_TRUE(near(found.fieldFromUpright[1], up, 1e-6F));
        EXPECT_NEAR(found.ground.value_or(player::Ground()).height, -2, 1e-3);
        EXPECT_NEAR(found.ground.value_or(player::Ground()).slope, 0.5, 1e-3);
        EXPECT_NEAR(found.centre.y - found.bounds, -2, 1e-3);
        EXPECT_NEAR(found.bounds, 1.06, 0.06);
    }
}

TEST(ObjectFit, FindsTheObjectInARoom) {
    const player::ObjectFit found = fit([](glm::vec3 p) { return std::min(9 - glm::length(p), glm::length(p) - 1); });
    EXPECT_NEAR(found.bounds, 1.04, 0.04);
}

TEST(ObjectFit, TakesAFewPeriodsOfAnEndlessField) {
    const auto gyroid = [](glm::vec3 p) {
        return std::abs(glm::dot(glm::sin(p), glm::cos(glm::vec3(p.y, p.z, p.x)))) / 1.7F - 0.1F;
    };
    EXPECT_THAT(fit(gyroid).bounds, testing::AllOf(testing::Gt(1), testing::Lt(9)));
}

TEST(ObjectFit, ShortensTheStepsOfASteepField) {
    EXPECT_NEAR(fit([](glm::vec3 p) { return 3 * (glm::length(p) - 1); }).steepness, 2.8, 0.3);
}

TEST(ObjectFit, KeepsWhatIsGivenAndSaysWhenItFindsNothing) {
    const player::ObjectFit given = fit([](glm::vec3 p) { return glm::length(p) - 1; }, {glm::vec3(1, 2, 3), 7, {}});
    EXPECT_EQ(given.centre, glm::vec3(1, 2, 3));
    EXPECT_EQ(given.bounds, 7);
    EXPECT_FALSE(fit([](glm::vec3) { return std::nanf(""); }).found);
}

}  // namespace
}  // namespace tests
