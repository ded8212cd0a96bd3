#include "render/lighting/ambient_model.hpp"

#include "scene/hall/layout.hpp"

namespace render {

AmbientModel AmbientModel::of(const scene::Gallery& gallery, int room) {
    constexpr glm::vec3 kNeutral{0.2F, 0.24F, 0.32F};
    constexpr float kUsualDaylight = 0.58F;
    const scene::Room its = gallery.hasHall() ? gallery.rooms[room] : scene::Room{.colour = kNeutral};
    return {its.colour, scene::roomCentre(room), kUsualDaylight * its.daylight};
}

}  // namespace render
