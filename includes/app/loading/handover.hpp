// Carries a visit over to a gallery that has been read again. Works are known by their ids.
#pragma once

#include "app/viewer/viewer_state.hpp"
#include "scene/adjustment.hpp"

namespace app {

class Handover {
public:
    /// `loaded`, which the viewer refers to, takes the gallery and the hall of `next`. Returns the works that are new.
    std::vector<size_t> replace(LoadedScene& loaded, LoadedScene next, ViewerState& viewer);

private:
    // Also of works that have left, since a gallery file may have been caught half written.
    std::map<scene::WorkId, std::pair<scene::Adjustment, scene::CanvasInput>> known_;
};

}  // namespace app
