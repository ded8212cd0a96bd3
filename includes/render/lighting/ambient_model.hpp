// The ambient light of a room, for all that has no baked light of its own.
#pragma once

#include "gl/uniforms.hpp"
#include "scene/hall/hall.hpp"

namespace render {

/// The uniforms of shaders/engine/lighting/ambient_model.glsl.
struct AmbientModel {
    glm::vec3 uWallColour, uRoomCentre;
    float uDaylight;
    glm::vec3 uPools;
    float uOpenSky;
    glm::vec3 uKeyColour, uKeyDirection;
    GL_UNIFORMS(uWallColour, uRoomCentre, uDaylight, uPools, uOpenSky, uKeyColour, uKeyDirection)

    /// A gallery without rooms has a neutral light.
    static AmbientModel of(const scene::Gallery& gallery, int room, const scene::KeyLight& key = {});
    static AmbientModel darkness() { return {}; }
};

}  // namespace render
