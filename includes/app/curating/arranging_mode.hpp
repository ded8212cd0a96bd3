// What the keys and the mouse do to a show: choosing a work, dragging its handles, undoing and saving.
#pragma once

#include "app/curating/curator.hpp"

namespace app {

class ArrangingMode {
public:
    ArrangingMode(Curator& curator, ViewerState& viewer) : curator_(curator), viewer_(viewer) {}

    /// True if it takes the event for itself.
    bool handle(const SDL_Event& event);
    /// Once a frame. What is held follows the pointer, and so also the visitor's steps.
    void update();

    std::optional<size_t> chosen() const { return viewer_.gallery.find(chosen_.name); }
    /// The work that a click would choose.
    std::optional<size_t> hovered() const;
    /// Where the chosen work's handles are in the window. One that is beyond its edge stays at that edge.
    std::map<scene::Handle, glm::vec2> handles() const;
    /// The one that is held, or else the one under the pointer.
    std::optional<scene::Handle> activeHandle() const;

private:
    struct Held {
        scene::Handle handle;
        scene::Drag drag;
        scene::Placing before;
        scene::PlacementHints hints;
        scene::Pointer pointer;
        bool moved = false;  ///< A click that only chooses a work must not move it.
    };

    bool press(const SDL_KeyboardEvent& key);
    bool shortcut(const SDL_KeyboardEvent& key);
    bool goBack();
    bool pickUp();
    void follow();
    scene::Pointer pointer() const;

    Curator& curator_;
    ViewerState& viewer_;
    scene::WorkId chosen_;
    std::optional<Held> held_;
    glm::vec2 at_{0};  // the pointer, in the window
};

}  // namespace app
