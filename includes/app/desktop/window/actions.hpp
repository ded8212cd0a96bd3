// The one table of the keys and the gamepad's buttons. The help panel prints it.
#pragma once

#include <SDL.h>

#include "core/prelude.hpp"
#include "player/walk/action.hpp"

namespace app {

using player::Action;

struct Binding {
    Action action;
    std::vector<SDL_Scancode> keys;  ///< by position, whatever the layout
    SDL_GameControllerButton button = SDL_CONTROLLER_BUTTON_INVALID;
    bool withCtrl = false;  ///< or a Mac's Command; such a key goes by its letter
};

/// One line of the help panel.
struct ActionRow {
    const char* help;
    std::vector<Binding> bindings;
    const char* mouse = "";  ///< what the mouse adds to the keys
    const char* axes = "";   ///< what a gamepad's sticks and triggers add to its buttons

    /// Whether the row is among the six that the help panel starts with.
    bool isBasic() const;
    /// The row's keys or buttons, such as "E, F1". The text is empty where the device has no part in the row.
    std::string inputs(bool gamepad) const;
};

std::span<const ActionRow> actionRows();

std::optional<Action> actionOf(const SDL_Keysym& key);
std::optional<Action> actionOf(SDL_GameControllerButton button);
const Binding& bindingOf(Action action);

}  // namespace app
