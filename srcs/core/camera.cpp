#include "core/camera.hpp"

#include <glm/ext/matrix_clip_space.hpp>

namespace core {

void Camera::lookAt(glm::dvec3 target) {
    const glm::vec3 back = eye - target;
    yaw = std::atan2(back.x, back.z);
    pitch = std::atan2(-back.y, std::hypot(back.x, back.z));
}

void Camera::turn(glm::vec2 yawAndPitch) {
    yaw = std::remainder(yaw + yawAndPitch.x, glm::two_pi<float>());
    pitch = glm::clamp(pitch + yawAndPitch.y, -glm::half_pi<float>(), glm::half_pi<float>());
}

glm::mat4 Camera::worldFromView() const {
    return glm::rotate(glm::rotate(glm::translate(glm::mat4(1), roundedEye()), yaw, kUp), pitch, {1, 0, 0});
}

glm::dmat4 Camera::preciseWorldFromView() const {
    glm::dmat4 precise(worldFromView());
    precise[3] = {eye, 1};
    return precise;
}

glm::vec3 Camera::directionThrough(glm::vec2 point, float aspect) const {
    return glm::mat3(worldFromView()) * glm::normalize(glm::vec3(point * glm::vec2(aspect, 1) * slope() + shift, -1));
}

std::optional<glm::vec2> Camera::project(glm::dvec3 point, float aspect) const {
    const glm::vec3 inView = glm::vec3(point - eye) * glm::mat3(worldFromView());
    if (inView.z >= 0) return std::nullopt;
    return (glm::vec2(inView) / -inView.z - shift) / (glm::vec2(aspect, 1) * slope());
}

glm::mat4 Camera::clipFromView(float aspect) const {
    glm::mat4 projection = glm::infinitePerspective(glm::radians(fov), aspect, near);
    projection[2] += glm::vec4(shift * glm::vec2(projection[0][0], projection[1][1]), 0, 0);
    return projection;
}

Camera Camera::throughLens(glm::vec2 offset, float focus) const {
    Camera moved = *this;
    moved.eye += glm::mat3(worldFromView()) * glm::vec3(offset, 0);
    moved.shift -= offset / focus;
    return moved;
}

Camera Camera::mirroredInFloor() const {
    return {eye * glm::dvec3(1, -1, 1), yaw, -pitch, fov, near, shift * glm::vec2(1, -1)};
}

Camera Camera::mirroredInWall(glm::vec3 point, float degrees) const {
    const float angle = glm::radians(degrees);
    const glm::vec3 normal(std::sin(angle), 0, std::cos(angle));
    return {point + glm::reflect(roundedEye() - point, normal),
            2 * angle + glm::pi<float>() - yaw,
            pitch,
            fov,
            near,
            shift * glm::vec2(-1, 1)};
}

float Camera::nearReach(float aspect) const {
    return near * glm::length(glm::vec3(slope() * glm::vec2(aspect, 1) + glm::abs(shift), 1));
}

Camera between(const Camera& from, const Camera& to, float share) {
    Camera camera = to;
    camera.eye = glm::mix(from.eye, to.eye, double{share});
    camera.turn((1 - share) *
                glm::vec2(std::remainder(from.yaw - to.yaw, glm::two_pi<float>()), from.pitch - to.pitch));
    return camera;
}

glm::dvec3 orbit(glm::dvec3 point, glm::dvec3 centre, float degrees) {
    return centre + glm::dmat3(glm::rotate(glm::mat4(1), glm::radians(degrees), kUp)) * (point - centre);
}

}  // namespace core
