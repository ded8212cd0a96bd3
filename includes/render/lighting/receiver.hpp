// What a work's shadow and its caustic fall on.
#pragma once

#include <glm/gtx/transform.hpp>

#include "gl/uniforms.hpp"
#include "scene/hall/furnishing.hpp"
#include "scene/hall/layout.hpp"

namespace render {

/// Of shaders/engine/lighting/receiver.glsl.
struct ReceiverUniforms {
    glm::mat4 uPlinthFromWorld;
    glm::vec3 uRoomLow, uRoomHigh;
    GL_UNIFORMS(uPlinthFromWorld, uRoomLow, uRoomHigh)

    static ReceiverUniforms of(const scene::Gallery& gallery, const scene::Exhibit& work) {
        const scene::Box top = scene::plinthTopOf(work);
        const scene::Aabb room = scene::insideOf(gallery, work.room);
        return {glm::inverse(glm::scale(top.worldFromObject(), {top.halfSize.x, 1, top.halfSize.z})), room.low,
                room.high};
    }
};

}  // namespace render
