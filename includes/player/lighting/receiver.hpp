// What a work's shadow and its caustic fall on.
#pragma once

#include "gl/uniforms.hpp"
#include "show/show.hpp"

namespace player {

/// The uniforms of shaders/engine/lighting/receiver.glsl.
struct ReceiverUniforms {
    glm::mat4 uPlinthFromWorld;
    glm::vec3 uRoomLow, uRoomHigh;
    GL_UNIFORMS(uPlinthFromWorld, uRoomLow, uRoomHigh)

    static ReceiverUniforms of(const show::Show& show, const show::Exhibit& work) {
        const core::Box top = show::plinthTopOf(work);
        const core::Aabb room = show.insideOf(work.room);
        return {glm::inverse(glm::scale(top.worldFromObject(), {top.halfSize.x, 1, top.halfSize.z})), room.low,
                room.high};
    }
};

}  // namespace player
