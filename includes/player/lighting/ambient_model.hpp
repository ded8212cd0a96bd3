// The ambient light of a room, for all that has no baked light of its own.
#pragma once

#include "gl/uniforms.hpp"
#include "show/show.hpp"

namespace player {

/// The uniforms of shaders/engine/lighting/ambient_model.glsl.
struct AmbientModel {
    glm::vec3 uWallColour, uRoomCentre, uRoomSize;
    float uDaylight;
    glm::vec3 uPools;
    float uOpenSky;
    glm::vec3 uKeyColour, uKeyDirection;
    GL_UNIFORMS(uWallColour, uRoomCentre, uRoomSize, uDaylight, uPools, uOpenSky, uKeyColour, uKeyDirection)

    static AmbientModel of(const show::Show& show, int room, const show::KeyLight& key = {}) {
        const show::Room its = show.ambienceOf(room);
        return {.uWallColour = its.colour,
                .uRoomCentre = show.centreOf(room),
                .uRoomSize = its.size,
                .uDaylight = its.daylight,
                .uPools = its.spotlightPools,
                .uOpenSky = its.openSky,
                .uKeyColour = key.colour,
                .uKeyDirection = key.direction};
    }
    static AmbientModel darkness() { return {}; }
};

}  // namespace player
