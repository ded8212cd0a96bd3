#include "render/lighting/ambient_model.hpp"

#include "scene/hall/layout.hpp"

namespace render {

AmbientModel AmbientModel::of(const scene::Gallery& gallery, int room, const scene::KeyLight& key) {
    constexpr glm::vec3 kNeutral{0.2F, 0.24F, 0.32F};
    const scene::Room its = gallery.hasHall() ? gallery.rooms[room] : scene::Room{.colour = kNeutral};
    const bool museums = gallery.hasHall() && !gallery.ownHall;
    return {.uWallColour = its.colour,
            .uRoomCentre = scene::roomCentre(room),
            .uDaylight = its.daylight,
            .uPools = museums ? its.spotlightPools : glm::vec3(0),
            .uOpenSky = museums ? 0.F : 1.F,
            .uKeyColour = key.colour,
            .uKeyDirection = key.direction};
}

}  // namespace render
