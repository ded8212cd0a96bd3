// The keyboard and the mouse, as a visitor's movement. Keys go by position, whatever the layout.
#pragma once

#include <SDL_events.h>

#include "app/options.hpp"
#include "scene/navigation/visitor.hpp"

namespace app {

class Controls {
public:
    explicit Controls(const Options& options)
        : sensitivity(options.sensitivity), invertY(options.invertY), dragToLook(options.dragToLook) {}

    /// A click captures the mouse, unless `dragToLook` is set. Dragging looks around either way.
    void handleMouse(const SDL_Event& event, scene::Camera& camera) const;
    /// The yaw and the pitch that a move of the mouse asks for.
    glm::vec2 turnFor(const SDL_MouseMotionEvent& motion, float fov) const;
    static void freeMouse();
    static bool mouseCaptured();

    /// By the keys now held.
    static void turn(scene::Camera& camera, float seconds);
    static scene::Stride stride();
    static bool moves(SDL_Scancode key);

    float sensitivity;
    bool invertY;
    bool dragToLook;
};

}  // namespace app
