// A view of the scene that has been drawn, as the source of a reflection.
#pragma once

#include "player/frame/view.hpp"

namespace player {

struct SceneSourceUniforms {
    gl::Sampler uScene, uSceneDepth;
    glm::mat4 uViewFromClip, uWorldFromView;
    GL_UNIFORMS(uScene, uSceneDepth, uViewFromClip, uWorldFromView)

    static SceneSourceUniforms of(const SceneTarget& scene) {
        return {scene.target[0], scene.target.depth(), scene.view.rayUniforms().uViewFromClip,
                scene.view.camera.worldFromView()};
    }
};

}  // namespace player
