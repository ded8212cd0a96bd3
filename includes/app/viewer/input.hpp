// What the keys and the mouse do to a visit.
#pragma once

#include "app/viewer/viewer_state.hpp"

namespace app {

struct KeyHelp {
    const char* keys;
    const char* action;
};

std::span<const KeyHelp> keyHelp();

/// Ctrl, or a Mac's Command, with that letter. Only a keyboard without Latin letters, such as a Russian one, goes by
/// its position.
bool isShortcut(const SDL_Keysym& key, SDL_Keycode letter, SDL_Scancode position);

/// Neither a panel nor a canvas may take that for itself.
bool asksToQuit(const SDL_Event& event);

void press(SDL_Scancode key, ViewerState& viewer);
void handleInput(const SDL_Event& event, ViewerState& viewer);

}  // namespace app
