// An unattended show: when it is left alone, it forgets its last visitor and goes back to the tour.
#pragma once

#include "app/desktop/window/viewer_state.hpp"

namespace app {

class Kiosk {
public:
    /// The kiosk will come back to the visit as it is now.
    Kiosk(ViewerState& viewer, SDL_Window* window, double idleSeconds);

    void note(const SDL_Event& event);
    void noteUse() { idle_ = 0; }
    /// Counts the idle time, and withdraws the requests that would write a file. Call it before they are served.
    void update(float seconds);

private:
    ViewerState& viewer_;
    player::Frame first_;
    Controls controls_;
    std::pair<bool, bool> muted_;
    double limit_;
    std::optional<double> idle_;  // seconds; none while nobody has come since the tour began
};

}  // namespace app
