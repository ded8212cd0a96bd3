// Hands SDL's mouse and keys to the canvases that read them.
#pragma once

#include "app/desktop/window/viewer_state.hpp"
#include "player/frame/renderer.hpp"
#include "player/walk/canvas_pointer.hpp"

namespace app {

class CanvasControls {
public:
    CanvasControls(ViewerState& viewer, const player::Renderer& renderer, SDL_Window* window)
        : viewer_(viewer), pointer_{viewer, renderer.works()}, window_(window) {}

    /// True when a canvas takes the event for itself. Only one whose code reads the mouse, or the keyboard, does.
    bool handle(const SDL_Event& event);
    /// Call it once a frame: a captured mouse points with the middle of the view.
    void update();

    bool aiming() const { return aiming_; }
    bool hasKeyboard() const { return pointer_.hasKeyboard(); }

private:
    glm::vec2 pointOf(glm::ivec2 mouse) const;

    ViewerState& viewer_;
    player::CanvasPointer pointer_;
    SDL_Window* window_;
    bool aiming_ = false;
};

}  // namespace app
