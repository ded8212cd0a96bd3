// Gives a canvas the mouse while it is pointed at, and the keyboard while it fills the view.
#pragma once

#include "app/desktop/window/viewer_state.hpp"
#include "player/frame/renderer.hpp"

namespace app {

class CanvasControls {
public:
    CanvasControls(ViewerState& viewer, const player::Renderer& renderer, SDL_Window* window)
        : viewer_(viewer), renderer_(renderer), window_(window) {}

    /// True when a canvas takes the event for itself. Only one whose code reads the mouse, or the keyboard, does.
    bool handle(const SDL_Event& event);
    /// Call it once a frame: a captured mouse points with the middle of the view.
    void update();

    bool aiming() const { return aiming_; }
    bool hasKeyboard() const;

private:
    struct Spot {
        size_t exhibit;
        glm::vec2 at;
    };

    std::optional<Spot> spotAt(glm::ivec2 pointer) const;
    void pointAt(const Spot& spot);
    bool press(const SDL_KeyboardEvent& key);

    ViewerState& viewer_;
    const player::Renderer& renderer_;
    SDL_Window* window_;
    bool aiming_ = false;
};

}  // namespace app
