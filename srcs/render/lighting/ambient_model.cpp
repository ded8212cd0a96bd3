#include "render/lighting/ambient_model.hpp"

#include "scene/hall/layout.hpp"

namespace render {

AmbientModel AmbientModel::of(const scene::Gallery& gallery, int room) {
    constexpr glm::vec3 kNeutral{0.2F, 0.24F, 0.32F};
    return {gallery.hasHall() ? gallery.rooms[room].colour : kNeutral, scene::roomCentre(room)};
}

}  // namespace render
