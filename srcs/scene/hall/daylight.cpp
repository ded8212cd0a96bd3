#include "scene/hall/daylight.hpp"

#include <glm/gtc/constants.hpp>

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

/// The midpoint rule over each light, with nothing in the way.
KeyLight keyLightAt(glm::vec3 point, const std::vector<AreaLight>& lights) {
    constexpr int kSide = 3;
    KeyLight key;
    for (const AreaLight& light : lights) {
        const glm::mat4& quad = light.quad.worldFromQuad;
        const glm::vec3 normal = light.quad.normal();
        const float area = 4 * glm::length(quad[0]) * glm::length(quad[1]) / (kSide * kSide);
        for (int i = 0; i < kSide * kSide; ++i) {
            const glm::vec2 at = (glm::vec2(i % kSide, i / kSide) + 0.5F) * (2.F / kSide) - 1.F;
            const glm::vec3 way = glm::vec3(quad * glm::vec4(at, 0, 1)) - point;
            const float facing = -glm::dot(way, normal);
            if (facing <= 0) continue;
            const float tangent = glm::length(glm::cross(way, normal)) / facing;
            const float beam = light.beam > 0 ? std::max(1 - tangent / light.beam, 0.F) : 1;
            const float metres = glm::length(way);
            const glm::vec3 arriving =
                light.radiance * beam * area * facing / (glm::pi<float>() * metres * metres * metres);
            key.colour += arriving;
            key.direction += arriving.g * way / metres;
        }
    }
    key.direction /= std::max(key.colour.g, 1e-9F);
    return key;
}

}  // namespace

void addKeyLights(Hall& hall, const Gallery& gallery) {
    std::vector<std::vector<AreaLight>> byRoom(gallery.rooms.size());
    for (const AreaLight& light : daylightOf(gallery, 0, static_cast<int>(byRoom.size()) - 1))
        byRoom[light.room].push_back(light);
    for (const Exhibit& work : gallery.exhibits)
        hall.daylightOnWorks.push_back(keyLightAt(work.box.centre, byRoom[work.room]));
    for (Prop& prop : hall.props) {
        // A frame's middle is its picture, so the light is taken from half way to its corner.
        const Aabb bounds = prop.aabb();
        if (prop.role != Prop::Role::Building)
            prop.daylight = keyLightAt(glm::mix(bounds.centre(), bounds.high, 0.5F), byRoom[prop.room]);
    }
}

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
