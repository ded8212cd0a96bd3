// The evaluators' panel: the gallery file's requirements, each with its work and the controls that prove it.
#pragma once

#include "app/desktop/ui/sound_meter.hpp"
#include "app/desktop/window/viewer_state.hpp"
#include "player/works/works.hpp"

namespace app {

class RequirementsPanel {
public:
    void show(ViewerState& viewer, const player::Works& works, SoundMeter& meter);

private:
    void choose(size_t index, ViewerState& viewer);
    void showList(ViewerState& viewer);
    /// The row takes the list's place, so that all its controls are in view in a low window.
    void showRow(size_t index, ViewerState& viewer, const player::Works& works, SoundMeter& meter);
    void showControls(const show::Requirement& requirement, ViewerState& viewer);

    bool listing_ = true;
    std::optional<size_t> chosen_;
    std::set<size_t> ticked_;
    float sidestep_ = 0;
    bool switched_ = false;
};

}  // namespace app
