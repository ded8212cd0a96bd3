// Carries a visit over to a gallery that has been read again. Works are known by their ids.
#pragma once

#include "app/desktop/window/viewer_state.hpp"
#include "player/walk/adjustment.hpp"

namespace app {

class ReloadState {
public:
    /// `loaded`, which the viewer refers to, takes the `next` gallery, and the show that is staged from it. Returns the
    /// works that are new.
    std::vector<size_t> replace(studio::LoadedShow& loaded, studio::Gallery next, show::Show staged,
                                ViewerState& viewer);

private:
    // Also of works that have left, since a gallery file may have been caught half written.
    std::map<show::WorkId, std::pair<player::Adjustment, show::CanvasInput>> known_;
};

}  // namespace app
