#include "app/desktop/window/input.hpp"

#include "app/desktop/ui/gui.hpp"

namespace app {
namespace {

/// The left button circles the work, and any other looks around.
void steerInspection(const SDL_Event& event, ViewerState& viewer, ViewerState::Inspecting& inspecting) {
    if (event.type == SDL_MOUSEWHEEL) viewer.zoom(event.wheel.preciseY);
    if (event.type == SDL_MOUSEBUTTONDOWN) inspecting.pivot.reset();
    if (event.type == SDL_MOUSEMOTION && event.motion.state != 0)
        viewer.drag(viewer.controls.turnFor(event.motion, viewer.visitor.camera.fov),
                    (event.motion.state & SDL_BUTTON_LMASK) != 0);
}

}  // namespace

bool asksToQuit(const SDL_Event& event) {
    if (event.type != SDL_KEYDOWN) return event.type == SDL_QUIT;
    return event.key.repeat == 0 && actionOf(event.key.keysym) == Action::Quit;
}

void perform(Action action, ViewerState& viewer) {
    viewer.perform(action);
    switch (action) {
        case Action::Back:
        case Action::Help:
        case Action::Browse: Controls::freeMouse(); break;
        case Action::Requirements:
            if (!viewer.show.requirements.empty()) Controls::freeMouse();
            break;
        case Action::Inspect:
            viewer.inspecting ? Controls::freeMouse()
                              : viewer.tell("Walk up to a work to inspect it, or choose one with B.");
            break;
        case Action::Dive:
            if (!viewer.tour && !viewer.frame.fullscreenCanvas) viewer.requests.flyTowards = {-viewer.shift() * 2, 0};
            break;
        case Action::Sound:
            viewer.soundPassesMuted = viewer.muted = !viewer.muted || viewer.hearsSoundPasses;
            viewer.tell(viewer.muted ? "Sound off" : "Sound on");
            break;
        case Action::Costs: viewer.showCosts = !viewer.showCosts; break;
        case Action::Reload: viewer.requests.reload = true; break;
        case Action::NextEffect: viewer.requests.nextEffect = true; break;
        case Action::Screenshot: viewer.requests.screenshot = true; break;
        case Action::CopyCommand: viewer.requests.command = true; break;
        case Action::Photograph: viewer.requests.photograph = true; break;
        case Action::FullScreen: viewer.requests.fullScreen = true; break;
        default: break;
    }
}

void handleInput(const SDL_Event& event, ViewerState& viewer) {
    if (event.type == SDL_KEYDOWN && event.key.repeat == 0) {
        viewer.usesGamepad = false;
        if (const auto action = actionOf(event.key.keysym)) perform(*action, viewer);
    }
    if (viewer.tour || viewer.frame.fullscreenCanvas) return;
    if (event.type == SDL_MOUSEBUTTONUP) viewer.showWelcome = false;
    if (event.type == SDL_MOUSEBUTTONUP && event.button.button == SDL_BUTTON_LEFT && event.button.clicks % 2 == 0)
        viewer.requests.flyTowards = Gui::inPicture({event.button.x, event.button.y});
    if (viewer.inspecting) {
        steerInspection(event, viewer, *viewer.inspecting);
    } else {
        viewer.controls.handleMouse(event, viewer.visitor.camera);
    }
}

}  // namespace app
