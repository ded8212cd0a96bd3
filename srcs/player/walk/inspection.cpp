#include "player/walk/inspection.hpp"

namespace player {

float Inspection::framingDistance(float aspect) const {
    const core::Box& box = exhibit.box;
    const float slope = visitor.camera.slope();
    if (!exhibit.hangs()) return 1.05F * glm::length(box.halfSize) * box.scale / (slope * std::min(aspect, 1.F));
    if (exhibit.kind().flat) return box.scale * std::min(box.halfSize.y, box.halfSize.x / aspect) / slope;
    return 1.25F * box.scale * std::max(box.halfSize.y, box.halfSize.x / aspect) / slope;
}

void Inspection::approach(float aspect) const {
    const core::Box& box = exhibit.box;
    core::Camera& camera = visitor.camera;
    visitor.flying = true;
    visitor.camera.world.reset();
    if (exhibit.hangs()) {
        camera.eye = box.toWorld({0, 0, framingDistance(aspect) / box.scale});
    } else if (box.distanceTo(camera.eye) > 0) {
        const glm::vec3 offset = camera.roundedEye() - box.centre;
        visitor.fly(offset * (framingDistance(aspect) / glm::length(offset) - 1), hall, sdfQuery);
    } else {
        return;
    }
    camera.lookAt(box.centre);
}

glm::dvec3 Inspection::pivot() const {
    const core::Box& box = exhibit.box;
    if (!exhibit.kind().stopsFlyers || !box.isWithin(0.3F * box.halfSize.y * box.scale, visitor.camera.eye))
        return box.centre;
    Visitor scout = visitor;
    for (int i = 0; i < 16; ++i) {
        const auto dist = scout.clearance(hall, sdfQuery);
        if (!dist) break;
        scout.camera.eye = scout.camera.ahead(*dist);
    }
    const double furthest = 8 * visitor.clearance(hall, sdfQuery).value_or(1);
    return visitor.camera.ahead(std::min(glm::distance(scout.camera.eye, visitor.camera.eye), furthest));
}

void Inspection::orbit(glm::dvec3 pivot, glm::vec2 angles) const {
    constexpr float kLongestTurn = 0.05F;
    const int steps = 1 + static_cast<int>(glm::length(angles) / kLongestTurn);
    for (int i = 0; i < steps; ++i) {
        Visitor moved = visitor;
        moved.camera.turn(angles / static_cast<float>(steps));
        const glm::vec3 inView = glm::vec3(visitor.camera.eye - pivot) * glm::mat3(visitor.camera.worldFromView());
        const glm::dvec3 wanted = pivot + glm::dvec3(glm::mat3(moved.camera.worldFromView()) * inView);
        moved.fly(wanted - visitor.camera.eye, hall, sdfQuery);
        if (moved.camera.world || glm::distance(moved.camera.eye, wanted) > 0.01F * glm::length(inView)) return;
        visitor = moved;
    }
}

void Inspection::zoom(float notches) const {
    constexpr float kLeftAfterNotch = 0.8F;
    const core::Box& box = exhibit.box;
    const float toMiddle = glm::distance(visitor.camera.roundedEye(), box.centre);
    const float size = box.halfSize.y * box.scale;
    if (visitor.camera.world || (notches < 0 && toMiddle > 50 * size)) return;
    const auto toSurface = exhibit.kind().stopsFlyers ? visitor.clearance(hall, sdfQuery) : std::nullopt;
    const float way = toSurface.value_or(std::max(toMiddle, 0.1F * size));
    visitor.fly(visitor.camera.forward() * way * (1 - std::pow(kLeftAfterNotch, notches)), hall, sdfQuery);
}

}  // namespace player
