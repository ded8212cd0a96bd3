// The ambient light of a room, for all that has no baked light of its own.
#pragma once

#include "gl/uniforms.hpp"
#include "scene/gallery.hpp"

namespace render {

/// The uniforms of shaders/engine/lighting/ambient_model.glsl.
struct AmbientModel {
    glm::vec3 uWallColour, uRoomCentre;
    float uDaylight;
    GL_UNIFORMS(uWallColour, uRoomCentre, uDaylight)

    /// A gallery without rooms has a neutral light.
    static AmbientModel of(const scene::Gallery& gallery, int room);
};

}  // namespace render
