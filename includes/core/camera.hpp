// A perspective camera without roll. Y is up; at zero yaw it looks along -Z.
#pragma once

#include "core/prelude.hpp"

namespace core {

constexpr glm::vec3 kUp{0, 1, 0};

struct Camera {
    glm::dvec3 eye{0};  ///< In the last room a float counts in micrometres, which is too coarse for a dive.
    float yaw = 0;      ///< radians, anticlockwise from above
    float pitch = 0;    ///< radians, upwards
    float fov = 55;     ///< degrees, vertical
    float near = 0.05F;
    glm::vec2 shift{0};  ///< of the middle of the view from straight ahead, one metre away
    /// The exhibit, a window, in whose world the eye is. None is the hall.
    std::optional<size_t> world{};

    bool operator==(const Camera&) const = default;

    void lookAt(glm::dvec3 target);
    /// The pitch stops at straight up and straight down.
    void turn(glm::vec2 yawAndPitch);

    /// A lens shift, by a share of the picture's width.
    void shiftLeft(float share, float aspect) { shift = {2 * share * aspect * slope(), 0}; }

    /// The view from a point of a thin lens, so many metres from its middle. What is `focus` ahead stays where it was.
    Camera throughLens(glm::vec2 offset, float focus) const;

    /// The camera's mirror images: upside down for the floor, and left for right for an upright mirror that has been
    /// turned by so many degrees from facing +Z.
    Camera mirroredInFloor() const;
    Camera mirroredInWall(glm::vec3 point, float degrees) const;

    /// Precise enough for all but a work's own rays.
    glm::vec3 roundedEye() const { return eye; }
    glm::vec3 forward() const { return -glm::vec3(worldFromView()[2]); }
    /// Half the height of the view, one metre ahead.
    float slope() const { return std::tan(glm::radians(fov) / 2); }
    glm::dvec3 ahead(double metres) const { return eye + metres * glm::dvec3(forward()); }
    /// The unit direction through a point of the picture, which runs from -1 to 1, rightwards and upwards.
    glm::vec3 directionThrough(glm::vec2 point, float aspect) const;
    /// The inverse of that, for a point that is ahead.
    std::optional<glm::vec2> project(glm::dvec3 point, float aspect) const;
    glm::mat4 worldFromView() const;
    glm::dmat4 preciseWorldFromView() const;
    /// The far plane is at infinity.
    glm::mat4 clipFromView(float aspect) const;
    /// The distance from the eye to a corner of the near plane. Nothing further away is clipped by that plane.
    float nearReach(float aspect) const;
};

/// Interpolates the eye and the direction by `share`, from 0 to 1. The yaw turns the short way round.
Camera between(const Camera& from, const Camera& to, float share);

/// `point`, turned anticlockwise from above about the vertical through `centre`.
glm::dvec3 orbit(glm::dvec3 point, glm::dvec3 centre, float degrees);

}  // namespace core
