// A body that walks or flies through the hall, and through its windows, carrying the camera.
#pragma once

#include "core/camera.hpp"
#include "show/hall.hpp"

namespace player {

constexpr float kWalkingSpeed = 2.2F;  ///< metres a second
constexpr float kRunningSpeed = 5;
constexpr float kBodyRadius = 0.2F;

/// What the keys or a stick ask for.
struct MoveInput {
    glm::vec3 direction{0};  ///< right, up and forward, each from -1 to 1
    bool running = false;
};

/// A window's world round one point, in the hall's axes and in metres. Of a solid, only the clearance
/// and the push are known.
struct SdfSample {
    glm::vec3 away{0};  ///< from the nearest surface
    float clearance = 0;
    float drop = 0;        ///< to the ground
    bool pending = false;  ///< the point has not been measured yet, and the other values mean nothing
    glm::vec3 push{0};     ///< that frees a sphere of a walker's body from a solid that is walked into
};

/// Answers for an exhibit and a point, or not at all while that work is not ready.
using SdfQuery = std::function<std::optional<SdfSample>(size_t, glm::dvec3)>;

/// How near a solid's surface an eye there may come before floats are too coarse to show it. They are finer near the
/// solid's origin, and under perturbation.
float leastClearance(glm::dvec3 eye, const core::Box& solid, bool perturbs);

/// How near an eye is to a solid's surface.
struct Closeness {
    size_t exhibit;
    float metres;
    float magnification;  ///< the solid's size over that distance
    bool atLimit;
};

class Visitor {
public:
    core::Camera camera;
    bool flying = false;

    /// Slides along whatever is in the way. On foot, the eye settles at its height above the ground.
    /// Without a probe, the windows are shut.
    void move(const MoveInput& moveInput, float seconds, const show::Hall& hall, const SdfQuery& sdfQuery = {});
    /// Stops short of a solid's surface.
    void fly(glm::vec3 travel, const show::Hall& hall, const SdfQuery& sdfQuery);

    /// Metres to the nearest solid, if one is close and they are not inside it. It sets a flyer's speed.
    std::optional<float> clearance(const show::Hall& hall, const SdfQuery& sdfQuery) const;
    std::optional<Closeness> closeness(const show::Hall& hall, const SdfQuery& sdfQuery) const;

private:
    void moveInHall(glm::vec3 travel, float seconds, const show::Hall& hall, const SdfQuery& sdfQuery,
                    float radius = kBodyRadius);
    void moveBeyond(glm::vec3 travel, float seconds, const show::Field& gate, const SdfQuery& sdfQuery);
};

}  // namespace player
