#include "show/show.hpp"

namespace show {

std::pair<glm::vec3, glm::vec3> Show::viewOf(std::optional<size_t> exhibit) const {
    if (exhibit) return {exhibits[*exhibit].viewpoint, exhibits[*exhibit].focus};
    return {entrance, entrance + glm::vec3(0, 0.7F, -11)};
}

void Show::aim(core::Camera& camera, glm::dvec3 target, std::optional<size_t> chosen, bool through) const {
    if (through || (chosen && exhibits[*chosen].walkable() && soloWork() && camera.eye.z < 0)) camera.world = chosen;
    camera.lookAt(target == camera.eye ? target - glm::dvec3(0, 0, 1) : target);
    if (soloWork()) camera.near *= exhibits[0].source.bounds / 4;
}

std::optional<size_t> Show::inView(const core::Camera& camera) const {
    constexpr float kFurthest = 9;
    std::optional<size_t> best;
    float lowestScore = kFurthest;
    for (size_t i = 0; i < exhibits.size(); ++i) {
        const core::Box& box = exhibits[i].box;
        if (!box.isWithin(kFurthest, camera.eye)) continue;
        const float distance = box.distanceTo(camera.eye);
        const float miss = box.distanceTo(camera.ahead(glm::distance(box.centre, camera.roundedEye())));
        const float score = distance == 0 ? 0 : distance + 4 * miss;
        if (score >= lowestScore) continue;
        lowestScore = score;
        best = i;
    }
    return best;
}

}  // namespace show
