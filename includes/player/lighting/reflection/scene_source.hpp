// A view of the scene that has been drawn, as the source of a reflection.
#pragma once

#include "player/frame/view.hpp"

namespace player {

inline gl::SetUniforms sourceUniforms(const SceneTarget& scene) {
    return gl::setting({{"uScene", scene.target[0]},
                        {"uSceneDepth", scene.target.depth()},
                        {"uViewFromClip", glm::inverse(scene.view.clipFromView())},
                        {"uWorldFromView", scene.view.camera.worldFromView()}});
}

}  // namespace player
