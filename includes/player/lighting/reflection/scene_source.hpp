// A view of the scene that has been drawn, as the source of a reflection.
#pragma once

#include "player/frame/view.hpp"

namespace player {

inline gl::SetUniforms sourceUniforms(const SceneTarget& scene) {
    return [&scene](const gl::Program& program) {
        gl::setAll(program, scene.view.uniforms(), scene.view.rayUniforms(),
                   gl::Uniforms{{"uScene", scene.target[0]},
                                {"uSceneDepth", scene.target.depth()},
                                {"uWorldFromView", scene.view.camera.worldFromView()}});
    };
}

}  // namespace player
