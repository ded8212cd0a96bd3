// An unattended show: when it is left alone, it forgets its last visitor and goes back to the tour.
#pragma once

#include "app/viewer/viewer_state.hpp"

namespace app {

class Kiosk {
public:
    /// It comes back to the visit as it is now.
    Kiosk(ViewerState& viewer, SDL_Window* window, double idleSeconds);

    void note(const SDL_Event& event);
    void noteUse() { idle_ = 0; }
    /// Once a frame, before the visit's requests are served. It withdraws those that would write a file.
    void update(float seconds);

private:
    ViewerState& viewer_;
    render::Frame first_;
    Controls controls_;
    std::pair<bool, bool> muted_;
    double limit_;
    std::optional<double> idle_;  // seconds; none while nobody has come since the tour began
};

}  // namespace app
