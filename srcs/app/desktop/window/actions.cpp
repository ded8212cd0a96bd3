#include "app/desktop/window/actions.hpp"

#include "app/desktop/ui/work_panels.hpp"
#include "app/desktop/window/photograph.hpp"
#include "app/desktop/window/screenshot.hpp"

namespace app {
namespace {

std::optional<Action> firstAction(const std::function<bool(const Binding&)>& matches) {
    for (const ActionRow& row : actionRows()) {
        if (const auto found = std::ranges::find_if(row.bindings, matches); found != row.bindings.end())
            return found->action;
    }
    return std::nullopt;
}

std::string nameOf(SDL_Scancode key) {
    return key == SDL_SCANCODE_LSHIFT ? "Shift" : key == SDL_SCANCODE_ESCAPE ? "Esc" : SDL_GetScancodeName(key);
}

std::string nameOf(SDL_GameControllerButton button) {
    constexpr std::array kNames{"A",         "B",         "X",  "Y",  "Back",     "Guide",     "Start",
                                "its click", "its click", "LB", "RB", "D-pad up", "D-pad down"};
    return button == SDL_CONTROLLER_BUTTON_INVALID ? "" : kNames.at(button);
}

}  // namespace

std::span<const ActionRow> actionRows() {
    using enum Action;
    static const std::vector<ActionRow> rows{
        {"Walk; run",
         {{Forward, {SDL_SCANCODE_W, SDL_SCANCODE_UP}},
          {Left, {SDL_SCANCODE_A, SDL_SCANCODE_LEFT}},
          {Backward, {SDL_SCANCODE_S, SDL_SCANCODE_DOWN}},
          {Right, {SDL_SCANCODE_D, SDL_SCANCODE_RIGHT}},
          {Run, {SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT}, SDL_CONTROLLER_BUTTON_LEFTSTICK}},
         "",
         "Left stick"},
        {"Look; click to capture the mouse, or drag",
         {{LookUp, {SDL_SCANCODE_I}},
          {LookLeft, {SDL_SCANCODE_J}},
          {LookDown, {SDL_SCANCODE_K}},
          {LookRight, {SDL_SCANCODE_L}}},
         "Mouse",
         "Right stick"},
        {"Fly; up; down",
         {{Fly, {SDL_SCANCODE_F}, SDL_CONTROLLER_BUTTON_DPAD_UP},
          {Rise, {SDL_SCANCODE_SPACE}},
          {Sink, {SDL_SCANCODE_C}}},
         "",
         "Triggers"},
        {"Inspect the work in view; again for its panel",
         {{Inspect, {SDL_SCANCODE_E, SDL_SCANCODE_F1}, SDL_CONTROLLER_BUTTON_A}}},
        {"Fly towards a point of a solid; fly back out",
         {{Dive, {}, SDL_CONTROLLER_BUTTON_X},
          {FlyOut, {SDL_SCANCODE_Q, SDL_SCANCODE_BACKSPACE}, SDL_CONTROLLER_BUTTON_DPAD_DOWN}},
         "Double click"},
        {"The next work; the one before",
         {{NextWork, {SDL_SCANCODE_RIGHTBRACKET, SDL_SCANCODE_PAGEDOWN}, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
          {PreviousWork, {SDL_SCANCODE_LEFTBRACKET, SDL_SCANCODE_PAGEUP}, SDL_CONTROLLER_BUTTON_LEFTSHOULDER}}},
        {"Back; free the mouse", {{Back, {SDL_SCANCODE_ESCAPE}, SDL_CONTROLLER_BUTTON_B}}},
        {"Browse the list of works", {{Browse, {SDL_SCANCODE_B}}}},
        {"The guided tour", {{Tour, {SDL_SCANCODE_T}, SDL_CONTROLLER_BUTTON_Y}}},
        {"Pick up or put down the work's light", {{CarryLight, {SDL_SCANCODE_G}}}},
        {"Next view mode; next effect", {{NextViewMode, {SDL_SCANCODE_V}}, {NextEffect, {SDL_SCANCODE_X}}}},
        {"Pause the clock; sound on or off", {{Pause, {SDL_SCANCODE_P}}, {Sound, {SDL_SCANCODE_M}}}},
        {"Field of view", {{WiderView, {SDL_SCANCODE_MINUS}}, {NarrowerView, {SDL_SCANCODE_EQUALS}}}},
        {"Reload everything; the time of each pass", {{Reload, {SDL_SCANCODE_R}}, {Costs, {SDL_SCANCODE_O}}}},
        {"Screenshot; copy the view's render command",
         {{Screenshot, {SDL_SCANCODE_F2}}, {CopyCommand, {SDL_SCANCODE_F3}}}},
        {"Take a path-traced photograph", {{Photograph, {SDL_SCANCODE_F4}}}},
        {"Arrange the show; record a pose; play them",
         {{Arrange, {SDL_SCANCODE_N}}, {AddPose, {SDL_SCANCODE_F5}}, {PlayShot, {SDL_SCANCODE_F6}}}},
        {"Undo; redo; save the show",
         {{Undo, {SDL_SCANCODE_Z}, SDL_CONTROLLER_BUTTON_INVALID, true},
          {Redo, {SDL_SCANCODE_Y}, SDL_CONTROLLER_BUTTON_INVALID, true},
          {Save, {SDL_SCANCODE_S}, SDL_CONTROLLER_BUTTON_INVALID, true}}},
        {"The requirements, for evaluators", {{Requirements, {SDL_SCANCODE_TAB}}}},
        {"This help; full screen; quit",
         {{Help, {SDL_SCANCODE_H}, SDL_CONTROLLER_BUTTON_START},
          {FullScreen, {SDL_SCANCODE_F11}},
          {Quit, {SDL_SCANCODE_Q}, SDL_CONTROLLER_BUTTON_INVALID, true}}}};
    return rows;
}

bool ActionRow::isBasic() const {
    using enum Action;
    return std::ranges::count(std::array{Forward, LookUp, Inspect, Dive, Back, Tour}, bindings[0].action) > 0;
}

/// Each binding's first key stands for it. A binding that is alone in its row names its second key too.
std::string ActionRow::inputs(bool gamepad) const {
    std::vector<std::string> names{gamepad ? axes : mouse};
    for (const Binding& binding : bindings) {
        if (gamepad) names.push_back(nameOf(binding.button));
        for (size_t i = 0; !gamepad && i < binding.keys.size() && (i == 0 || bindings.size() == 1); ++i)
            names.push_back((binding.withCtrl ? "Ctrl+" : "") + nameOf(binding.keys[i]));
    }
    std::erase(names, "");
    return fmt::format("{}", fmt::join(names, ", "));
}

std::optional<Action> actionOf(const SDL_Keysym& key) {
    const auto isShortcut = [&](const Binding& binding) {
        if (!binding.withCtrl || (key.mod & (KMOD_CTRL | KMOD_GUI)) == 0) return false;
        // Only a keyboard without Latin letters, such as a Russian one, goes by position.
        const SDL_Keycode letter = 'a' + (binding.keys[0] - SDL_SCANCODE_A);
        return SDL_GetScancodeFromKey(letter) != SDL_SCANCODE_UNKNOWN ? key.sym == letter
                                                                      : key.scancode == binding.keys[0];
    };
    const auto isPlainKey = [&](const Binding& binding) {
        return !binding.withCtrl && std::ranges::count(binding.keys, key.scancode) > 0;
    };
    const std::optional<Action> shortcut = firstAction(isShortcut);
    return shortcut ? shortcut : firstAction(isPlainKey);
}

std::optional<Action> actionOf(SDL_GameControllerButton button) {
    return firstAction([&](const Binding& binding) { return binding.button == button; });
}

const Binding& bindingOf(Action action) {
    for (const ActionRow& row : actionRows()) {
        if (const auto found = std::ranges::find(row.bindings, action, &Binding::action); found != row.bindings.end())
            return *found;
    }
    throw std::logic_error("an action has no row");
}

}  // namespace app
