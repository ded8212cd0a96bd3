// A photograph's lights, as the table of shaders/engine/photo/lights.glsl. Each room has a list of those that reach it,
// and a last list has the spotlights from which light paths start.
#pragma once

#include "player/frame/scene_contents.hpp"

namespace studio {

class PhotoLights {
public:
    struct RoomUniforms {
        gl::Sampler uLightTable;
        int uRoomLists;
        GL_UNIFORMS(uLightTable, uRoomLists)
    };
    struct SpotUniforms {
        gl::Sampler uLightTable;
        int uSpotList;
        GL_UNIFORMS(uLightTable, uSpotList)
    };

    explicit PhotoLights(const player::SceneContents& scene);

    bool hasSpotlights() const { return hasSpotlights_; }
    RoomUniforms byRoom() const { return {table_, table_.size().y - 1}; }
    SpotUniforms spotlights() const { return {table_, table_.size().y - 1}; }

private:
    gl::Texture tableFor(const player::SceneContents& scene);

    bool hasSpotlights_ = false;
    gl::Texture table_;
};

}  // namespace studio
