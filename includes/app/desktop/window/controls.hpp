// The keyboard and the mouse, as a visitor's movement.
#pragma once

#include <SDL.h>

#include "player/walk/visitor.hpp"

namespace app {

class Controls {
public:
    /// A click captures the mouse, unless `dragToLook` is set. Dragging looks around either way.
    void handleMouse(const SDL_Event& event, core::Camera& camera) const;
    /// The yaw and the pitch that a move of the mouse asks for.
    glm::vec2 turnFor(const SDL_MouseMotionEvent& motion, float fov) const;
    static void freeMouse();
    static bool mouseCaptured();

    /// The yaw and the pitch that the keys now held ask for, in so many seconds.
    static glm::vec2 turn(float seconds);
    /// The move that the keys now held ask for.
    static player::MoveInput moveInput();

    float sensitivity = 1;
    bool invertY = false;
    bool dragToLook = false;
    bool prefersSharp = false;  ///< to a smooth picture, where the quality adapts
};

}  // namespace app
