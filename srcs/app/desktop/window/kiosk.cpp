#include "app/desktop/window/kiosk.hpp"

namespace app {

Kiosk::Kiosk(ViewerState& viewer, SDL_Window* window, double idleSeconds)
    : viewer_(viewer),
      first_(viewer.frame),
      controls_(viewer.controls),
      muted_(viewer.muted, viewer.soundPassesMuted),
      limit_(idleSeconds) {
    viewer.startTour();
    viewer.requests.fullScreen = true;
    // A kiosk often runs under X11 without a window manager, where nothing answers that request.
    SDL_Rect screen{};
    if (SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window), &screen) != 0) return;
    SDL_SetWindowSize(window, screen.w, screen.h);
    SDL_SetWindowPosition(window, screen.x, screen.y);
}

void Kiosk::note(const SDL_Event& event) {
    for (const Uint32 type :
         {SDL_KEYDOWN, SDL_MOUSEMOTION, SDL_MOUSEBUTTONDOWN, SDL_MOUSEWHEEL, SDL_CONTROLLERBUTTONDOWN}) {
        if (event.type == type) noteUse();
    }
}

void Kiosk::update(float seconds) {
    ViewerState::Requests& requests = viewer_.requests;
    if (requests.screenshot || requests.photograph || requests.save) viewer_.tell("This kiosk saves nothing.");
    requests.screenshot = requests.photograph = requests.save = requests.nextEffect = false;
    requests.showAs = nullptr;

    // A mouse that is only brushed must not start the tour again.
    const bool undisturbed = viewer_.tour && !viewer_.paused;
    if (!idle_) return;
    *idle_ += seconds;
    if (*idle_ < limit_) return;
    idle_.reset();
    Controls::freeMouse();
    const double time = viewer_.frame.time;
    viewer_.startTour();
    if (undisturbed) viewer_.frame.time = time;
    viewer_.frame.tunings = player::Frame::of(viewer_.show).tunings;
    viewer_.frame.viewMode = first_.viewMode;
    viewer_.frame.silenced = first_.silenced;
    viewer_.visitor.camera.fov = first_.camera.fov;
    viewer_.controls = controls_;
    std::tie(viewer_.muted, viewer_.soundPassesMuted) = muted_;
    viewer_.showCosts = false;
}

}  // namespace app
