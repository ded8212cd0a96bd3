// A view of the scene that has been drawn, as the source of a reflection.
#pragma once

#include "render/view.hpp"

namespace render {

struct SceneSourceUniforms {
    gl::Sampler uScene, uSceneDepth;
    glm::mat4 uWorldFromView;
    GL_UNIFORMS(uScene, uSceneDepth, uWorldFromView)

    static SceneSourceUniforms of(const SceneTarget& scene) {
        return {scene.target[0], scene.target.depth(), scene.view.camera.worldFromView()};
    }
};

}  // namespace render
