// What the keys and the mouse do to a show: choosing a work, dragging its handles, undoing and saving.
#pragma once

#include "app/desktop/curating/curator.hpp"
#include "app/desktop/window/actions.hpp"

namespace app {

class ArrangingMode {
public:
    ArrangingMode(Curator& curator, ViewerState& viewer) : curator_(curator), viewer_(viewer) {}

    /// True if it takes the event for itself.
    bool handle(const SDL_Event& event);
    /// Moves the held handle with the pointer, and so also with the visitor's steps. Call it once a frame.
    void update();

    std::optional<size_t> chosen() const { return viewer_.gallery.find(chosen_); }
    /// The work that a click would choose.
    std::optional<size_t> hovered() const;
    /// The places of the chosen work's handles in the window. A handle beyond the window's edge stays at that edge.
    std::map<studio::Handle, glm::vec2> handles() const;
    /// The one that is held, or else the one under the pointer.
    std::optional<studio::Handle> activeHandle() const;

private:
    struct Held {
        studio::Handle handle;
        studio::Drag drag;
        studio::Placing before;
        studio::PlacementHints hints;
        studio::Pointer pointer;
        bool moved = false;  ///< A click that only chooses a work must not move it.
    };

    bool press(const SDL_KeyboardEvent& key);
    bool shortcut(Action action, const SDL_KeyboardEvent& key);
    bool goBack();
    bool pickUp();
    void follow();
    studio::Pointer pointer() const;

    Curator& curator_;
    ViewerState& viewer_;
    show::WorkId chosen_;
    std::optional<Held> held_;
    glm::vec2 at_{0};  // the pointer, in the window
};

}  // namespace app
