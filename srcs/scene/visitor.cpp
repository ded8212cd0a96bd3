#include "scene/visitor.hpp"

#include <algorithm>

#include "scene/collision.hpp"
#include "scene/layout.hpp"

namespace scene {
namespace {

constexpr float kLongestStep = kBodyRadius / 4;  // no wall can be stepped over
constexpr float kSettlingSpeed = 3;

glm::vec3 velocityOf(const Stride& stride, Camera camera, bool flying) {
    if (!flying) camera.pitch = 0;
    const glm::vec3 right = camera.worldFromView()[0];
    const glm::vec3 wish =
        right * stride.direction.x + kUp * (flying ? stride.direction.y : 0) + camera.forward() * stride.direction.z;
    if (glm::length(wish) < 1e-3F) return glm::vec3(0);
    return glm::normalize(wish) * (stride.running ? kRunningSpeed : kWalkingSpeed);
}

/// A flyer is a head alone. A walker is a column of spheres from the shins up, which only give way sideways.
glm::vec3 freed(glm::vec3 eye, bool flying, const Obstacles& obstacles) {
    const int spheres = flying ? 1 : 8;
    for (int round = 0; round < 3; ++round) {
        for (int i = 0; i < spheres; ++i) {
            const glm::vec3 centre = eye - kUp * (kBodyRadius * static_cast<float>(i));
            const glm::vec3 push = obstacles.pushOut(centre, kBodyRadius);
            eye += flying ? push : push * glm::vec3(1, 0, 1);
        }
    }
    return eye;
}

/// In metres, from the middle of the opening. The hall is on the +Z side.
glm::vec3 relativeTo(const Gate& gate, glm::vec3 point) { return gate.box.toObject(point) * gate.box.scale; }

bool linesUpWith(const Gate& gate, glm::vec3 point, float margin) {
    const glm::vec2 spare = glm::vec2(gate.box.halfSize * gate.box.scale - glm::abs(relativeTo(gate, point)));
    return spare.x > margin && spare.y > 0;
}

/// Just before an open window, the wall that it hangs on is not in the way.
const Gate* gateBefore(glm::vec3 eye, const Hall& hall, const Probe& probe) {
    for (const Gate& gate : hall.gates) {
        const float before = relativeTo(gate, eye).z;
        if (before >= 0 && before < 2 * kBodyRadius && linesUpWith(gate, eye, kBodyRadius) && probe &&
            probe(gate.exhibit, eye))
            return &gate;
    }
    return nullptr;
}

float settling(float drop, float seconds) {
    return glm::clamp(kEyeHeight - drop, -kSettlingSpeed * seconds, kSettlingSpeed * seconds);
}

}  // namespace

void Visitor::move(const Stride& stride, float seconds, const Hall& hall, const Probe& probe) {
    const glm::vec3 travel = velocityOf(stride, camera, flying) * seconds;
    const auto gate = std::ranges::find(hall.gates, beyond, &Gate::exhibit);
    if (gate == hall.gates.end()) {
        moveInHall(travel, seconds, hall, probe);
    } else {
        moveBeyond(travel, seconds, *gate, probe);
    }
}

void Visitor::moveInHall(glm::vec3 travel, float seconds, const Hall& hall, const Probe& probe) {
    if (!flying) travel.y = settling(camera.eye.y, seconds);
    const float length = glm::length(travel);
    if (length < 1e-6F) return;

    const Obstacles obstacles(hall, Extent::around(camera.eye, glm::vec3(0.5F, 2, 0.5F) + length));
    const int steps = static_cast<int>(std::ceil(length / kLongestStep));
    for (int i = 0; i < steps; ++i) {
        const Gate* gate = gateBefore(camera.eye, hall, probe);
        camera.eye += travel / static_cast<float>(steps);
        if (gate != nullptr && relativeTo(*gate, camera.eye).z < 0) beyond = gate->exhibit;
        if (gate == nullptr && !beyond) camera.eye = freed(camera.eye, flying, obstacles);
    }
}

void Visitor::moveBeyond(glm::vec3 travel, float seconds, const Gate& gate, const Probe& probe) {
    const int steps = std::max(1, static_cast<int>(std::ceil(glm::length(travel) / kBodyRadius)));
    for (int i = 0; i < steps; ++i) {
        const bool wasBehind = relativeTo(gate, camera.eye).z < 0;
        const glm::vec3 next = camera.eye + travel / static_cast<float>(steps);
        const auto footing = probe ? probe(gate.exhibit, next) : std::nullopt;
        camera.eye = next;
        if (footing) {
            camera.eye += footing->away * std::max(kBodyRadius - footing->clearance, 0.F);
            const float rise = settling(footing->drop, seconds / static_cast<float>(steps));
            if (!flying && std::abs(kEyeHeight - footing->drop) > 0.002F) camera.eye.y += rise;
        }
        if (wasBehind && relativeTo(gate, camera.eye).z >= 0 && linesUpWith(gate, camera.eye, 0)) {
            beyond.reset();
            return;
        }
    }
}

}  // namespace scene
