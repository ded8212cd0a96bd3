#include "player/walk/visitor.hpp"

#include "player/walk/collision.hpp"

namespace player {
namespace {

constexpr float kLongestStep = kBodyRadius / 4;       // no wall can be stepped over
constexpr float kLongestSlice = 0.75F * kBodyRadius;  // a probe never starts inside a wall
constexpr float kSettlingSpeed = 3;
constexpr float kDiveReach = 1.5F;      // nearer to a solid than this, a flyer slows in proportion
constexpr float kCloseEnough = 0.002F;  // to the eye's height, so that the picture of a visitor at rest can rest too

glm::vec3 velocityOf(const MoveInput& moveInput, core::Camera camera, bool flying) {
    if (!flying) camera.pitch = 0;
    const glm::vec3 right = camera.worldFromView()[0];
    const glm::vec3 wish = right * moveInput.direction.x + core::kUp * (flying ? moveInput.direction.y : 0) +
                           camera.forward() * moveInput.direction.z;
    if (glm::length(wish) < 1e-3F) return glm::vec3(0);
    return glm::normalize(wish) * std::min(glm::length(moveInput.direction), 1.F) *
           (moveInput.running ? kRunningSpeed : kWalkingSpeed);
}

/// A flyer is a head alone. A walker is a column of spheres from the shins up, which only give way sideways.
glm::dvec3 freed(glm::dvec3 eye, bool flying, float radius, const Obstacles& obstacles) {
    const int spheres = flying ? 1 : 8;
    for (int round = 0; round < 3; ++round) {
        for (int i = 0; i < spheres; ++i) {
            const glm::vec3 centre = glm::vec3(eye) - core::kUp * (kBodyRadius * static_cast<float>(i));
            const glm::vec3 push = obstacles.pushOut(centre, radius, flying ? radius / 2 : radius);
            eye += flying ? push : push * glm::vec3(1, 0, 1);
        }
    }
    return eye;
}

/// The point's offset from the middle of the opening, in metres. The hall is on the +Z side.
glm::vec3 relativeTo(const show::Field& gate, glm::vec3 point) { return gate.box.toObject(point) * gate.box.scale; }

bool linesUpWith(const show::Field& gate, glm::vec3 point, float margin) {
    const glm::vec2 spare = glm::vec2(gate.box.halfSize * gate.box.scale - glm::abs(relativeTo(gate, point)));
    return spare.x > margin && spare.y > margin;
}

/// Just before an open window, the wall that it hangs on is not in the way.
const show::Field* gateBefore(glm::vec3 eye, const show::Hall& hall, const SdfQuery& sdfQuery) {
    for (const show::Field& gate : hall.gates) {
        const float before = relativeTo(gate, eye).z;
        if (before >= 0 && before < 2 * kBodyRadius && linesUpWith(gate, eye, kBodyRadius) && sdfQuery &&
            sdfQuery(gate.exhibit, eye))
            return &gate;
    }
    return nullptr;
}

float settling(float drop, float seconds) {
    return glm::clamp(show::kEyeHeight - drop, -kSettlingSpeed * seconds, kSettlingSpeed * seconds);
}

/// In a window's world a walker is a head, a waist and knees. Lower things are stepped onto.
glm::dvec3 freedBeyond(glm::dvec3 eye, bool flying, const SdfSample& head, size_t window, const SdfQuery& sdfQuery) {
    const auto push = [&](const SdfSample& sample) {
        return sample.away * std::max(kBodyRadius - sample.clearance, 0.F) * glm::vec3(1, flying ? 1 : 0, 1);
    };
    eye += push(head);
    for (const float below : {show::kEyeHeight / 3, 2 * show::kEyeHeight / 3}) {
        // After a low flight the legs are underground, and must not be pushed out sideways.
        if (flying || below > head.drop) break;
        eye += push(sdfQuery(window, eye - glm::dvec3(0, below, 0)).value_or(SdfSample()));
    }
    return eye;
}

/// The solids that are walked into stop a walker's head, waist and shins. Nothing if they have outrun the measurements.
std::optional<glm::dvec3> freedFromSolids(glm::dvec3 eye, const show::Hall& hall, const SdfQuery& sdfQuery) {
    for (const show::Field& solid : hall.solids) {
        if (!solid.walkIn || !sdfQuery || !solid.box.isWithin(2 * kBodyRadius, eye)) continue;
        for (const double below : {0.0, 0.45, 0.9, 1.35}) {
            const SdfSample sample = sdfQuery(solid.exhibit, eye - glm::dvec3(0, below, 0)).value_or(SdfSample());
            if (sample.pending) return std::nullopt;
            eye += sample.push * glm::vec3(1, 0, 1);
        }
    }
    return eye;
}

/// The distance to the nearest solid.
struct Nearness {
    float metres = kDiveReach;
    float margin = 1e9;  ///< 1 is as near as an eye may come
    const show::Field* solid = nullptr;
};

Nearness nearnessAt(glm::dvec3 eye, const show::Hall& hall, const SdfQuery& sdfQuery) {
    Nearness nearest;
    for (const show::Field& solid : hall.solids) {
        if (!sdfQuery || !solid.box.isWithin(nearest.metres, eye)) continue;
        const float metres = sdfQuery(solid.exhibit, eye).value_or(SdfSample{.clearance = kDiveReach}).clearance;
        if (metres < nearest.metres)
            nearest = {metres, metres / leastClearance(eye, solid.box, solid.perturbs), &solid};
    }
    return nearest;
}

/// Someone who walked in, or whom a moving shape has swallowed, is free to leave.
bool isInside(const Nearness& nearness) { return nearness.margin < 0.5F; }

}  // namespace

float leastClearance(glm::dvec3 eye, const core::Box& solid, bool perturbs) {
    constexpr float kGreatestMagnification = 2e6F;
    constexpr float kFloatsLimit = 4e-5F;  // of the distance from the origin; a pixel is then about one step of a float
    const float fromOrigin = solid.scale * glm::length(glm::vec3(solid.toObject(eye)));
    return std::max(solid.size() / kGreatestMagnification, perturbs ? 0 : kFloatsLimit * fromOrigin);
}

std::optional<Closeness> Visitor::closeness(const show::Hall& hall, const SdfQuery& sdfQuery) const {
    constexpr float kNearlyThere = 1.2F;
    const Nearness nearness = camera.world ? Nearness() : nearnessAt(camera.eye, hall, sdfQuery);
    if (nearness.solid == nullptr || isInside(nearness) || (nearness.solid->walkIn && !flying)) return std::nullopt;
    return Closeness{nearness.solid->exhibit, nearness.metres, nearness.solid->box.size() / nearness.metres,
                     nearness.margin < kNearlyThere};
}

std::optional<float> Visitor::clearance(const show::Hall& hall, const SdfQuery& sdfQuery) const {
    const auto close = closeness(hall, sdfQuery);
    return close ? std::optional(close->metres) : std::nullopt;
}

void Visitor::move(const MoveInput& moveInput, float seconds, const show::Hall& hall, const SdfQuery& sdfQuery) {
    const glm::vec3 velocity = velocityOf(moveInput, camera, flying);
    const int slices = std::max(1, static_cast<int>(std::ceil(glm::length(velocity) * seconds / kLongestSlice)));
    seconds /= static_cast<float>(slices);
    for (int i = 0; i < slices; ++i) {
        const auto gate = std::ranges::find(hall.gates, camera.world, &show::Field::exhibit);
        if (gate != hall.gates.end()) {
            moveBeyond(velocity * seconds, seconds, *gate, sdfQuery);
        } else if (!flying) {
            moveInHall(velocity * seconds, seconds, hall, sdfQuery);
        } else if (velocity != glm::vec3(0)) {
            fly(velocity * seconds * clearance(hall, sdfQuery).value_or(kDiveReach) / kDiveReach, hall, sdfQuery);
        }
    }
}

void Visitor::fly(glm::vec3 travel, const show::Hall& hall, const SdfQuery& sdfQuery) {
    constexpr int kMostSteps = 24;
    float left = glm::length(travel);
    Nearness here = nearnessAt(camera.eye, hall, sdfQuery);
    for (int i = 0; i < kMostSteps && left > 0 && !camera.world; ++i) {
        const bool free = here.metres == kDiveReach || isInside(here);
        const float step = free ? left : std::min(left, here.metres / 2);
        const glm::dvec3 before = camera.eye;
        moveInHall(glm::normalize(travel) * step, 0, hall, sdfQuery,
                   free ? kBodyRadius : std::min(kBodyRadius, here.metres));
        const Nearness there = nearnessAt(camera.eye, hall, sdfQuery);
        if (!free && there.margin < std::min(here.margin, 1.F)) {
            // The step has passed the limit, so the flyer goes on only as far as is sure to stay within it.
            camera.eye = before;
            left = std::min(step / 2, here.metres * (1 - 1.05F / here.margin));
            continue;
        }
        here = there;
        left -= step;
    }
}

void Visitor::moveInHall(glm::vec3 travel, float seconds, const show::Hall& hall, const SdfQuery& sdfQuery,
                         float radius) {
    if (!flying) travel.y = settling(static_cast<float>(camera.eye.y), seconds);
    const float length = glm::length(travel);
    if (length < (flying ? 1e-15F : 1e-7F)) return;

    const Obstacles obstacles(hall, core::Aabb::around(camera.eye, glm::vec3(0.5F, 2, 0.5F) + length));
    const int steps = static_cast<int>(std::ceil(length / kLongestStep * kBodyRadius / radius));
    for (int i = 0; i < steps; ++i) {
        const show::Field* gate = gateBefore(camera.eye, hall, sdfQuery);
        const glm::dvec3 stepped = camera.eye + glm::dvec3(travel / static_cast<float>(steps));
        camera.eye = flying ? stepped : freedFromSolids(stepped, hall, sdfQuery).value_or(camera.eye);
        if (gate != nullptr && relativeTo(*gate, camera.eye).z < 0) camera.world = gate->exhibit;
        if (gate == nullptr && !camera.world) camera.eye = freed(camera.eye, flying, radius, obstacles);
    }
}

void Visitor::moveBeyond(glm::vec3 travel, float seconds, const show::Field& gate, const SdfQuery& sdfQuery) {
    const bool wasBehind = relativeTo(gate, camera.eye).z < 0;
    camera.eye += travel;
    auto head = sdfQuery ? sdfQuery(gate.exhibit, camera.eye) : std::nullopt;
    if (head && head->pending) {  // the visitor has outrun the measurements, and waits a frame for them
        camera.eye -= travel;
        return;
    }
    if (head) {
        const glm::dvec3 eye = freedBeyond(camera.eye, flying, *head, gate.exhibit, sdfQuery);
        // The ground that counts is where they end up, not what they bumped into.
        if (std::exchange(camera.eye, eye) != eye) head = sdfQuery(gate.exhibit, eye);
        if (!flying && head && !head->pending && std::abs(show::kEyeHeight - head->drop) > kCloseEnough) {
            camera.eye.y += settling(head->drop, seconds);
        }
    }
    if (wasBehind && relativeTo(gate, camera.eye).z >= 0 && linesUpWith(gate, camera.eye, 0)) camera.world.reset();
}

}  // namespace player
