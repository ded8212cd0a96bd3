// What the keys and the mouse do to a visit.
#pragma once

#include "app/desktop/window/actions.hpp"
#include "app/desktop/window/viewer_state.hpp"

namespace app {

/// Neither a panel nor a canvas may take that for itself.
bool asksToQuit(const SDL_Event& event);

/// Does nothing for an action that is held, or is the arranging mode's.
void perform(Action action, ViewerState& viewer);
void handleInput(const SDL_Event& event, ViewerState& viewer);

}  // namespace app
