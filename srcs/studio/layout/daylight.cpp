#include "studio/layout/daylight.hpp"

namespace studio {
namespace {

/// A rectangle at `centre` that faces `target`, with its width level.
show::Quad aimed(glm::vec3 centre, glm::vec3 target, glm::vec2 halfSize) {
    core::Camera facing{centre};
    facing.lookAt(2.F * centre - target);
    return {facing.worldFromView(), halfSize};
}

show::Quad underCeiling(const core::Aabb& plan) {
    const glm::vec3 centre = plan.centre();
    return aimed(centre, centre - core::kUp, glm::vec2(plan.high.x - centre.x, plan.high.z - centre.z));
}

void addRoom(std::vector<AreaLight>& lights, int room, const show::Venue& venue) {
    constexpr glm::vec3 kSky{2.2F, 2.3F, 2.5F};  // about the mean of the glass's own emission
    constexpr glm::vec3 kWash = 5.8F * glm::vec3(1, 0.96F, 0.9F);
    const auto justBelow = [&](glm::vec3 point) { return venue.placeIn(room, point - 0.002F * core::kUp); };
    lights.push_back({underCeiling({justBelow(show::kSkylight.low), justBelow(show::kSkylight.high)}), kSky, 0, room});
    const glm::vec3 scale = venue.rooms[room].size / show::kRoomSize;
    for (const glm::vec3 side : {glm::vec3(1, 0, 0), {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}}) {
        const glm::vec3 wall = side * show::kRoomInside.high;
        const show::Quad quad = aimed(venue.placeIn(room, 0.15F * wall + 5.5F * core::kUp),
                                      venue.placeIn(room, wall) + 3 * scale.y * core::kUp,
                                      glm::vec2(2.2F, 0.4F) * std::sqrt(scale.x * scale.z));
        lights.push_back({quad, kWash, std::tan(glm::radians(85.F / 2)), room});
    }
}

AreaLight washOn(const show::Exhibit& work) {
    constexpr glm::vec3 kRadiance = 2.4F * glm::vec3(1, 0.98F, 0.95F);
    const glm::vec3 wall = work.box.centre + 0.15F * core::kUp;
    const glm::vec3 outwards = glm::normalize(work.box.toWorld({0, 0, 1}) - work.box.centre);
    const glm::vec2 half = 0.8F * glm::vec2(work.box.halfSize) * work.box.scale + 0.35F;
    return {aimed(wall + 1.5F * outwards + 0.5F * core::kUp, wall, half), kRadiance, 0.9F, work.room};
}

/// The midpoint rule over each light, with nothing in the way.
show::KeyLight keyLightAt(glm::vec3 point, const std::vector<AreaLight>& lights) {
    constexpr int kSide = 3;
    show::KeyLight key;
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

void addKeyLights(show::Show& show) {
    std::vector<std::vector<AreaLight>> byRoom(show.rooms.size());
    for (const AreaLight& light : daylightOf(show, 0, static_cast<int>(byRoom.size()) - 1))
        byRoom[light.room].push_back(light);
    for (const show::Exhibit& work : show.exhibits)
        show.hall.daylightOnWorks.push_back(keyLightAt(work.box.centre, byRoom[work.room]));
    for (show::Prop& prop : show.hall.props) {
        // A frame's middle is its picture, so the light is taken from half way to its corner.
        const core::Aabb bounds = prop.aabb();
        if (!prop.isBuilding())
            prop.daylight = keyLightAt(glm::mix(bounds.centre(), bounds.high, 0.5F), byRoom[prop.room]);
    }
}

std::vector<AreaLight> daylightOf(const show::Show& show, int first, int last) {
    std::vector<AreaLight> lights;
    if (show.soloWork()) return lights;
    if (show.ownHall) {
        // A hall of the user's own may have no opening at all, so it gets a soft light under its ceiling.
        const core::Aabb& hall = show.ownHall->aabb;
        const glm::vec3 centre(hall.centre().x, glm::mix(hall.low.y, hall.high.y, 0.9F), hall.centre().z);
        const glm::vec3 half = 0.4F * (hall.high - hall.low) * glm::vec3(1, 0, 1);
        lights.push_back({underCeiling(core::Aabb::around(centre, half)), glm::vec3(0.55F), 1e3F, 0});
    }
    for (int room = first; room <= last && room < show.museumRooms(); ++room) addRoom(lights, room, show);
    for (const show::Exhibit& work : show.exhibits) {
        if (work.hangs() && work.room >= first && work.room <= last) lights.push_back(washOn(work));
    }
    for (AreaLight& light : lights) light.radiance *= show.rooms[light.room].daylight;
    return lights;
}

}  // namespace studio
