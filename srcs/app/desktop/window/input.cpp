#include "app/desktop/window/input.hpp"

#include "app/desktop/ui/gui.hpp"

namespace app {
namespace {

void toggle(bool& panel) {
    Controls::freeMouse();
    panel = !panel;
}

/// Goes back one step at a time: a panel, and then the tour or the inspection.
void goBack(ViewerState& viewer) {
    Controls::freeMouse();
    if (viewer.showHelp || viewer.showRequirements || viewer.showList) {
        viewer.showHelp = viewer.showRequirements = viewer.showList = false;
    } else if (viewer.inspecting && viewer.inspecting->showSource) {
        viewer.inspecting->showSource = false;
    } else {
        viewer.leaveTour();
        viewer.stopInspecting();
    }
}

void inspect(ViewerState& viewer) {
    if (viewer.inspecting) {
        toggle(viewer.inspecting->showPanel);
    } else if (const auto exhibit = viewer.subject()) {
        Controls::freeMouse();
        viewer.inspect(*exhibit);
    } else {
        viewer.tell("Walk up to a work to inspect it, or choose one with B.");
    }
}

/// The left button circles the work, and any other looks around.
void steerInspection(const SDL_Event& event, ViewerState& viewer, ViewerState::Inspecting& inspecting) {
    constexpr float kQuicker = 2.5F;
    const player::Inspection inspection = viewer.inspectionOf(inspecting.exhibit);
    if (event.type == SDL_MOUSEWHEEL) inspecting.notches += event.wheel.preciseY;
    if (event.type == SDL_MOUSEBUTTONDOWN) inspecting.pivot.reset();
    if (event.type == SDL_MOUSEWHEEL) viewer.dive.stop();
    if (event.type != SDL_MOUSEMOTION || event.motion.state == 0) return;
    const glm::vec2 turn = viewer.controls.turnFor(event.motion, viewer.visitor.camera.fov);
    if ((event.motion.state & SDL_BUTTON_LMASK) == 0 || viewer.visitor.camera.world) {
        viewer.visitor.camera.turn(turn);
        return;
    }
    if (!inspecting.pivot) inspecting.pivot = inspection.pivot();
    inspection.orbit(*inspecting.pivot, kQuicker * turn);
}

}  // namespace

bool asksToQuit(const SDL_Event& event) {
    if (event.type != SDL_KEYDOWN) return event.type == SDL_QUIT;
    return event.key.repeat == 0 && actionOf(event.key.keysym) == Action::Quit;
}

void perform(Action action, ViewerState& viewer) {
    float& fov = viewer.visitor.camera.fov;
    if (steers(action)) viewer.leaveTour();
    switch (action) {
        case Action::Back: goBack(viewer); break;
        case Action::Inspect: inspect(viewer); break;
        case Action::Dive:
            if (!viewer.tour && !viewer.frame.fullscreenCanvas) viewer.requests.flyTowards = {-viewer.shift() * 2, 0};
            break;
        case Action::FlyOut: viewer.flyOut(); break;
        case Action::NextWork: viewer.step(1); break;
        case Action::PreviousWork: viewer.step(-1); break;
        case Action::Help: toggle(viewer.showHelp); break;
        case Action::Browse: toggle(viewer.showList); break;
        case Action::Requirements:
            if (!viewer.gallery.requirements.empty()) toggle(viewer.showRequirements);
            break;
        case Action::Tour: viewer.tour ? viewer.leaveTour() : viewer.startTour(); break;
        case Action::NextViewMode:
            viewer.frame.viewMode = static_cast<player::ViewMode>((static_cast<size_t>(viewer.frame.viewMode) + 1) %
                                                                  player::kViewModeNames.size());
            break;
        case Action::Fly:
            viewer.visitor.flying = !viewer.visitor.flying || viewer.gallery.soloWork() || viewer.inspecting;
            break;
        case Action::CarryLight: viewer.toggleLight(); break;
        case Action::Pause: viewer.paused = !viewer.paused; break;
        case Action::Sound:
            viewer.soundPassesMuted = viewer.muted = !viewer.muted || viewer.hearsSoundPasses;
            viewer.tell(viewer.muted ? "Sound off" : "Sound on");
            break;
        case Action::Costs: viewer.showCosts = !viewer.showCosts; break;
        case Action::WiderView: fov = std::min(fov + 5, 110.F); break;
        case Action::NarrowerView: fov = std::max(fov - 5, 20.F); break;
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
    if (event.type == SDL_MOUSEBUTTONUP && event.button.button == SDL_BUTTON_LEFT && event.button.clicks % 2 == 0)
        viewer.requests.flyTowards = Gui::inPicture({event.button.x, event.button.y});
    if (viewer.inspecting) {
        steerInspection(event, viewer, *viewer.inspecting);
    } else {
        viewer.controls.handleMouse(event, viewer.visitor.camera);
    }
}

}  // namespace app
