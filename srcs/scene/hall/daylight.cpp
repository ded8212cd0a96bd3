#include "scene/hall/daylight.hpp"

#include "scene/hall/layout.hpp"

namespace scene {
namespace {

/// A rectangle at `centre` that faces `target`, with its width level.
Quad aimed(glm::vec3 centre, glm::vec3 target, glm::vec2 halfSize) {
    Camera facing{centre};
    facing.lookAt(2.F * centre - target);
    return {facing.worldFromView(), halfSize};
}

Quad underCeiling(const Aabb& plan) {
    const glm::vec3 centre = plan.centre();
    return aimed(centre, centre - kUp, glm::vec2(plan.high.x - centre.x, plan.high.z - centre.z));
}

void addRoom(std::vector<AreaLight>& lights, int room) {
    constexpr glm::vec3 kSky{2.2F, 2.3F, 2.5F};  // about the mean of the glass's own emission
    constexpr glm::vec3 kWash = 5.8F * glm::vec3(1, 0.96F, 0.9F);
    const glm::vec3 centre = roomCentre(room);
    const glm::vec3 justBelow = centre - 0.002F * kUp;
    lights.push_back({underCeiling({kSkylight.low + justBelow, kSkylight.high + justBelow}), kSky, 0, room});
    for (const glm::vec3 side : {glm::vec3(1, 0, 0), {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}}) {
        const glm::vec3 wall = side * kRoomInside.high;
        const Quad quad = aimed(centre + 0.15F * wall + 5.5F * kUp, centre + wall + 3.F * kUp, {2.2F, 0.4F});
        lights.push_back({quad, kWash, std::tan(glm::radians(85.F / 2)), room});
    }
}

AreaLight washOn(const Exhibit& work) {
    constexpr glm::vec3 kRadiance = 2.4F * glm::vec3(1, 0.98F, 0.95F);
    const glm::vec3 wall = work.box.centre + 0.15F * kUp;
    const glm::vec3 outwards = glm::normalize(work.box.toWorld({0, 0, 1}) - work.box.centre);
    const glm::vec2 half = 0.8F * glm::vec2(work.box.halfSize) * work.box.scale + 0.35F;
    return {aimed(wall + 1.5F * outwards + 0.5F * kUp, wall, half), kRadiance, 0.9F, work.room};
}

}  // namespace

std::vector<AreaLight> daylightOf(const Gallery& gallery, int first, int last) {
    std::vector<AreaLight> lights;
    if (!gallery.hasHall()) return lights;
    if (gallery.ownHall) {
        // A hall of the user's own may have no opening at all, so it gets a soft light under its ceiling.
        const Aabb& hall = gallery.ownHall->aabb;
        const glm::vec3 centre(hall.centre().x, glm::mix(hall.low.y, hall.high.y, 0.9F), hall.centre().z);
        const glm::vec3 half = 0.4F * (hall.high - hall.low) * glm::vec3(1, 0, 1);
        lights.push_back({underCeiling(Aabb::around(centre, half)), glm::vec3(0.55F), 1e3F, 0});
    }
    for (int room = first; room <= last && !gallery.ownHall; ++room) addRoom(lights, room);
    for (const Exhibit& work : gallery.exhibits) {
        if (work.hangs() && work.room >= first && work.room <= last) lights.push_back(washOn(work));
    }
    for (AreaLight& light : lights) light.radiance *= gallery.rooms[light.room].daylight;
    return lights;
}

}  // namespace scene
