// What a work's shadow and its caustic fall on.
#pragma once

#include "gl/draw.hpp"
#include "show/show.hpp"

namespace player {

/// The uniforms of shaders/engine/lighting/receiver.glsl.
inline gl::SetUniforms receiverUniforms(const show::Show& show, const show::Exhibit& work) {
    const core::Box top = show::plinthTopOf(work);
    const glm::mat4 worldFromPlinth = glm::scale(top.worldFromObject(), {top.halfSize.x, 1, top.halfSize.z});
    const core::Aabb room = show.insideOf(work.room);
    return gl::setting(
        {{"uPlinthFromWorld", glm::inverse(worldFromPlinth)}, {"uRoomLow", room.low}, {"uRoomHigh", room.high}});
}

}  // namespace player
