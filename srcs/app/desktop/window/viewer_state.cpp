#include "app/desktop/window/viewer_state.hpp"

namespace app {

ViewerState::ViewerState(const studio::LoadedShow& loaded, const WalkOptions& options, player::SdfQuery ofWorks)
    : Visit(loaded.show, loaded.frame, std::move(ofWorks), options.show.view.shift),
      gallery(loaded.gallery),
      controls(options.controls),
      muted(options.mute || !frame.sound),
      soundPassesMuted(options.mute) {
    paused = options.motion.paused;
    if (options.show.view.tour) tour.emplace(show);
    showWelcome = !show.welcome.empty() && !options.show.view.isAskedFor() && !options.kiosk;
}

float ViewerState::hiddenShare() const {
    return showRequirements || showsArranging() || (inspecting && inspecting->showPanel) ? panelShare : 0;
}

void ViewerState::toggleArranging() {
    arranging = !showsArranging();
    Controls::freeMouse();
    leaveTour();
    stopInspecting();
    showRequirements = showWelcome = false;
    carried.reset();
}

void ViewerState::tell(std::string text) {
    notice = std::move(text);
    noticeSeconds = 4;
}

void ViewerState::complain(std::string text) {
    if (text != notice || noticeSeconds == 0) core::report(text);
    notice = std::move(text);
    noticeSeconds = 8;
}

/// The arranging panel lies over the picture, and does not shift it.
void ViewerState::advance(float seconds) {
    noticeSeconds = std::max(noticeSeconds - seconds, 0.F);
    move(seconds, padMoveInput.direction != glm::vec3(0) ? padMoveInput : Controls::moveInput(),
         Controls::turn(seconds), showsArranging() ? 0 : hiddenShare());
}

}  // namespace app
