// The state of a walk through the gallery, which keys and panels change.
#pragma once

#include "app/controls.hpp"
#include "app/setting.hpp"

namespace app {

struct Visit {
    const scene::Gallery& gallery;
    const scene::Hall& hall;
    render::Frame frame;
    scene::Visitor visitor;
    Controls controls;
    bool paused;
    bool showHelp = false;
    bool showRequirements = false;
    bool over = false;
    /// The exhibit whose light the visitor holds, and where that light is in view space.
    std::optional<std::pair<size_t, glm::vec3>> carried;

    Visit(const Setting& setting, const Options& options);

    /// Picks up the light of the work in view, or puts down the one held.
    void toggleLight();
    /// To a work's viewpoint, moved round it by so many degrees, or to the entrance.
    void goTo(std::optional<size_t> exhibit, float degrees = 0);
    void advance(float seconds, const scene::Probe& probe);
};

}  // namespace app
