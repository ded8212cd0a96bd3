#include "player/lighting/ambient_model.hpp"

namespace player {

AmbientModel AmbientModel::of(const show::Show& show, int room, const show::KeyLight& key) {
    constexpr glm::vec3 kNeutral{0.2F, 0.24F, 0.32F};
    const show::Room its = show.hasHall() ? show.rooms[room] : show::Room{.colour = kNeutral};
    const bool museums = show.hasHall() && !show.ownHall;
    return {.uWallColour = its.colour,
            .uRoomCentre = show::roomCentre(room),
            .uDaylight = its.daylight,
            .uPools = museums ? its.spotlightPools : glm::vec3(0),
            .uOpenSky = museums ? 0.F : 1.F,
            .uKeyColour = key.colour,
            .uKeyDirection = key.direction};
}

}  // namespace player
