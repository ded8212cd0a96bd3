#include "player/walk/dive.hpp"

#include "player/walk/magnification.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

/// A cube with a tunnel that goes in along Z, and then turns along X.
class Tunnel : public testing::Test {
protected:
    Tunnel() { hall_.solids.push_back({box_, 0, true}); }

    static float distance(glm::vec3 point) {
        const float inward = 0.1F - glm::length(glm::vec3(point.x, point.y, std::min(point.z, 0.F)));
        const float sideways =
            0.1F - glm::length(glm::vec3(std::min(point.x, 0.F) + std::max(point.x - 0.6F, 0.F), point.y, point.z));
        return std::max({core::Box().distanceTo(point), inward, sideways});
    }

    /// Returns how near the surface the flight came.
    float finishFlight() {
        float nearest = 9;
        do {
            dive_.advance(visitor_, 1 / 60.F, hall_, probe_);
            nearest = std::min(nearest, distance(visitor_.camera.eye));
        } while (dive_.isFlying());
        return nearest;
    }

    core::Box box_;
    show::Hall hall_;
    player::SdfQuery probe_ = [](size_t, glm::dvec3 point) { return player::SdfSample{.clearance = distance(point)}; };
    player::Visitor visitor_{.camera = {.eye = {0, 0, 3}}, .flying = true};
    player::Dive dive_;
};

TEST_F(Tunnel, AFlightFacesItsPointAndCoversNineTenthsOfTheWay) {
    dive_.flyTowards(visitor_.camera, {0.5, 0.5, 1});
    finishFlight();
    EXPECT_TRUE(near(visitor_.camera.eye, {0.45F, 0.45F, 1.2F}, 1e-4F));
    EXPECT_TRUE(near(visitor_.camera.forward(), glm::normalize(glm::vec3(0.5F, 0.5F, -2)), 1e-4F));
}

TEST_F(Tunnel, FlightsStopAtTheLimit) {
    for (int flight = 0; flight < 9; ++flight) {
        dive_.flyTowards(visitor_.camera, {0.5, 0.5, 1});
        EXPECT_GT(finishFlight(), 0.9e-6F);
    }
    EXPECT_TRUE(visitor_.closeness(hall_, probe_).value_or(player::Closeness()).atLimit);
}

TEST_F(Tunnel, TheWayOutGoesBackRoundTheCorner) {
    for (const glm::vec3 way : {glm::vec3(0, 0, -3), glm::vec3(0.65F, 0, 0)}) {
        for (int step = 0; step < 200; ++step) {
            visitor_.fly(way / 200.F, hall_, probe_);
            finishFlight();
        }
    }
    ASSERT_TRUE(near(visitor_.camera.eye, {0.65F, 0, 0}, 1e-3F));
    dive_.flyOut(visitor_, visitor_.closeness(hall_, probe_), box_, 4, hall_);
    EXPECT_GT(finishFlight(), 0.04F);
    EXPECT_TRUE(near(visitor_.camera.eye, {0, 0, 4}, 1e-3F));
    EXPECT_TRUE(near(visitor_.camera.forward(), {0, 0, -1}, 1e-3F));
}

TEST_F(Tunnel, WithoutATrailTheWayOutBacksAway) {
    visitor_.camera.eye = {0.5, 0, 1.00001};
    dive_.flyOut(visitor_, visitor_.closeness(hall_, probe_), box_, 4, hall_);
    EXPECT_GT(finishFlight(), 0);
    EXPECT_NEAR(glm::length(visitor_.camera.eye), 4, 1e-3);
}

TEST(Magnification, IsToldInTwoDigitsWithAComparison) {
    EXPECT_EQ(player::describeMagnification(12.4F), "12 times");
    EXPECT_EQ(player::describeMagnification(996), "1,000 times");
    EXPECT_EQ(player::describeMagnification(1247477), "1,200,000 times");
    EXPECT_EQ(player::describeClearance(0.0832F), "83 mm from the surface: the width of a hand");
    EXPECT_EQ(player::describeClearance(6.47e-5F), "65 µm from the surface: the width of a hair");
    EXPECT_EQ(player::describeClearance(0.000999F), "1 mm from the surface: the head of a pin");
    EXPECT_EQ(player::describeClearance(6.5e-7F), "650 nm from the surface: a wavelength of light");
}

}  // namespace
}  // namespace tests
