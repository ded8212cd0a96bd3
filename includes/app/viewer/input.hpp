// What the keys and the mouse do to a visit.
#pragma once

#include "app/viewer/viewer_state.hpp"

namespace app {

struct KeyHelp {
    const char* keys;
    const char* action;
};

std::span<const KeyHelp> keyHelp();

/// Neither a panel nor a canvas may take that for itself.
bool asksToQuit(const SDL_Event& event);

void handleInput(const SDL_Event& event, ViewerState& viewer);

}  // namespace app
