// The one table of what a visitor can do, and with which key or gamepad button. The help panel prints it.
#pragma once

#include <SDL.h>

#include "core/prelude.hpp"

namespace app {

enum class Action {
    // The first actions last for as long as their key is held.
    Forward,
    Left,
    Backward,
    Right,
    Run,
    Rise,
    Sink,
    LookUp,
    LookLeft,
    LookDown,
    LookRight,
    // The others happen once for each press.
    Fly,
    Inspect,
    Dive,
    FlyOut,
    NextWork,
    PreviousWork,
    Back,
    Browse,
    Tour,
    CarryLight,
    NextViewMode,
    NextEffect,
    Pause,
    Sound,
    WiderView,
    NarrowerView,
    Reload,
    Screenshot,
    CopyCommand,
    Photograph,
    Arrange,
    AddPose,
    PlayShot,
    Undo,
    Redo,
    Save,
    Costs,
    Requirements,
    Help,
    FullScreen,
    Quit,
};

/// Whether the action moves or turns the visitor, and so takes over from the tour.
constexpr bool steers(Action action) { return action < Action::Fly && action != Action::Run; }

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

    /// The row's keys or buttons, such as "E, F1". The text is empty where the device has no part in the row.
    std::string inputs(bool gamepad) const;
};

std::span<const ActionRow> actionRows();

std::optional<Action> actionOf(const SDL_Keysym& key);
std::optional<Action> actionOf(SDL_GameControllerButton button);
const Binding& bindingOf(Action action);

}  // namespace app
