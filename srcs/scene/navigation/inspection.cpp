#include "scene/navigation/inspection.hpp"

#include <algorithm>

namespace scene {

void Inspection::approach(float aspect) const {
    const Box& box = exhibit.box;
    Camera& camera = visitor.camera;
    visitor.flying = true;
    visitor.beyond.reset();
    if (exhibit.hangs()) {
        const float away = std::min(box.halfSize.y, box.halfSize.x / aspect) / camera.slope();
        camera.eye = box.toWorld({0, 0, exhibit.kind().flat ? away : 1.7F * away});
    } else if (box.distanceTo(camera.eye) > 0) {
        const float away = 1.05F * glm::length(box.halfSize) * box.scale / camera.slope();
        const glm::vec3 offset = camera.eye - box.centre;
        visitor.fly(offset * (away / glm::length(offset) - 1), hall, probe);
    } else {
        return;
    }
    camera.lookAt(box.centre);
}

glm::vec3 Inspection::pivot() const {
    const Box& box = exhibit.box;
    if (!exhibit.kind().collides || !box.isWithin(0.3F * box.halfSize.y * box.scale, visitor.camera.eye))
        return box.centre;
    const glm::vec3 forward = visitor.camera.forward();
    Visitor scout = visitor;
    for (int i = 0; i < 16; ++i) {
        const auto dist = scout.clearance(hall, probe);
        if (!dist) break;
        scout.camera.eye += forward * *dist;
    }
    const float furthest = 8 * visitor.clearance(hall, probe).value_or(1);
    return visitor.camera.eye + forward * std::min(glm::distance(scout.camera.eye, visitor.camera.eye), furthest);
}

void Inspection::orbit(glm::vec3 pivot, glm::vec2 angles) const {
    constexpr float kLongestTurn = 0.05F;
    const int steps = 1 + static_cast<int>(glm::length(angles) / kLongestTurn);
    for (int i = 0; i < steps; ++i) {
        Visitor moved = visitor;
        moved.camera.turn(angles / static_cast<float>(steps));
        const glm::vec3 inView = (visitor.camera.eye - pivot) * glm::mat3(visitor.camera.worldFromView());
        const glm::vec3 wanted = pivot + glm::mat3(moved.camera.worldFromView()) * inView;
        moved.fly(wanted - visitor.camera.eye, hall, probe);
        if (moved.beyond || glm::distance(moved.camera.eye, wanted) > 0.01F * glm::length(inView)) return;
        visitor = moved;
    }
}

void Inspection::zoom(float notches) const {
    constexpr float kLeftAfterNotch = 0.8F;
    const Box& box = exhibit.box;
    const float toMiddle = glm::distance(visitor.camera.eye, box.centre);
    const float size = box.halfSize.y * box.scale;
    if (visitor.beyond || (notches < 0 && toMiddle > 50 * size)) return;
    const auto toSurface = exhibit.kind().collides ? visitor.clearance(hall, probe) : std::nullopt;
    const float way = toSurface.value_or(std::max(toMiddle, 0.1F * size));
    visitor.fly(visitor.camera.forward() * way * (1 - std::pow(kLeftAfterNotch, notches)), hall, probe);
}

}  // namespace scene
