#include "show/exhibit.hpp"

#include "core/camera.hpp"

namespace show {

glm::mat4 Slice::objectFromSlice(const core::Box& box) const {
    const glm::mat3 half(glm::scale(box.halfSize));
    const glm::vec3 across = kReach * half[axis == 0 ? 2 : 0];
    const glm::vec3 up = kReach * half[axis == 1 ? 2 : 1];
    return {{across, 0}, {up, 0}, {half[axis], 0}, {offset * half[axis], 1}};
}

core::Aabb Exhibit::footprint() const {
    core::Box ground = box;
    ground.halfSize += (hangs() ? glm::vec3(0.7F, 100, 0.1F) : glm::vec3(0.45F, 100, 0.45F)) / box.scale;
    return ground.inWorld();
}

core::Box plinthTopOf(const Exhibit& work) {
    constexpr float kLedge = 0.08F;
    const core::Box& box = work.box;
    const glm::vec3 half =
        work.source.foot ? glm::vec3(work.source.foot->y * box.scale) : box.halfSize * box.scale + kLedge;
    return {half * glm::vec3(1, 0, 1), box.centre - work.footDepth() * core::kUp, box.turn};
}

}  // namespace show
