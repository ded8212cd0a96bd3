// The waves of light that a work with `#pragma beat` sends over its room's floor and walls. They are blended over the
// finished hall, so no cache of its light is redrawn for them.
#pragma once

#include "player/frame/view.hpp"
#include "player/works/works.hpp"

namespace player {

class BeatWaves {
public:
    /// Finds the waves that are under way. The works must have followed the frame.
    HistoryValidity update(const Works& works, const FrameContext& context);
    void overlay(const SceneTarget& scene, const FrameContext& context) const;

private:
    std::vector<std::pair<const show::Exhibit*, glm::vec3>> sources_;  // each with its colour
    std::optional<gl::Texture> waves_;                                 // their strength, by how long ago they left
    double time_ = 0;
};

}  // namespace player
