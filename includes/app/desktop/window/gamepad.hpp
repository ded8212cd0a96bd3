// Gamepads, through SDL's controller interface. Each that is plugged in, at any time, steers the visit.
#pragma once

#include <SDL_gamecontroller.h>

#include "app/desktop/window/viewer_state.hpp"

namespace app {

class Gamepads {
public:
    Gamepads();

    /// Opens and closes the pads, and does what their buttons ask.
    void handle(const SDL_Event& event, ViewerState& viewer);
    /// Steers the visit by the sticks and the triggers. Returns whether any is in use.
    bool steer(ViewerState& viewer, float seconds) const;

private:
    float axis(SDL_GameControllerAxis which) const;
    glm::vec2 stick(SDL_GameControllerAxis across, SDL_GameControllerAxis down) const;

    std::map<SDL_JoystickID, std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)>> pads_;
};

}  // namespace app
