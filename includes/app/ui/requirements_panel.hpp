// For evaluators: the gallery file's requirements, each with its work and the controls that prove it.
#pragma once

#include <set>

#include "app/ui/sound_meter.hpp"
#include "app/viewer/viewer_state.hpp"
#include "render/works/works.hpp"

namespace app {

class RequirementsPanel {
public:
    void show(ViewerState& viewer, const render::Works& works, SoundMeter& meter);

private:
    void choose(size_t index, ViewerState& viewer);
    void showList(ViewerState& viewer);
    /// It takes the list's place, so that all its controls are in view in a low window.
    void showRow(size_t index, ViewerState& viewer, const render::Works& works, SoundMeter& meter);
    void showControls(const scene::Requirement& requirement, ViewerState& viewer);

    bool listing_ = true;
    std::optional<size_t> chosen_;
    std::set<size_t> ticked_;
    float sidestep_ = 0;
    bool switched_ = false;
};

}  // namespace app
