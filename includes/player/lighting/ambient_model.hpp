// The ambient light of a room, for all that has no baked light of its own.
#pragma once

#include "gl/uniforms.hpp"
#include "show/show.hpp"

namespace player {

/// The uniforms of shaders/engine/lighting/ambient_model.glsl.
struct AmbientModel {
    glm::vec3 uWallColour, uRoomCentre;
    float uDaylight;
    glm::vec3 uPools;
    float uOpenSky;
    glm::vec3 uKeyColour, uKeyDirection;
    GL_UNIFORMS(uWallColour, uRoomCentre, uDaylight, uPools, uOpenSky, uKeyColour, uKeyDirection)

    /// A gallery without rooms has a neutral light.
    static AmbientModel of(const show::Show& show, int room, const show::KeyLight& key = {}) {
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
    static AmbientModel darkness() { return {}; }
};

}  // namespace player
