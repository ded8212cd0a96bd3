#include "app/viewer/input.hpp"
#include "app/ui/gui.hpp"

namespace app {
namespace {

constexpr auto kHelp = std::to_array<KeyHelp>({{"W A S D, arrows", "Walk; Shift to run"},
                                               {"Mouse, I J K L", "Look; click to capture the mouse, or drag"},
                                               {"F", "Fly; Space and C for up and down"},
                                               {"E, F1", "Inspect the work in view; again for its panel"},
                                               {"Double click, Q", "Fly towards a point of a solid; fly back out"},
                                               {"] [, Page keys", "The next work; the one before"},
                                               {"Esc", "Back; free the mouse"},
                                               {"B", "Browse the list of works"},
                                               {"T", "The guided tour"},
                                               {"G", "Pick up or put down the work's light"},
                                               {"V, X", "Next view mode; next effect"},
                                               {"P, M", "Pause the clock; sound on or off"},
                                               {"- =", "Field of view"},
                                               {"R", "Reload everything"},
                                               {"F2, F3", "Screenshot; copy the view's render command"},
                                               {"F4", "Take a path-traced photograph"},
                                               {"N, F5, F6", "Arrange the show; record a pose; play them"},
                                               {"O", "The time of each pass"},
                                               {"Tab", "The requirements, for evaluators"},
                                               {"H, F11, Ctrl+Q", "This help; full screen; quit"}});

void toggle(bool& panel) {
    Controls::freeMouse();
    panel = !panel;
}

/// One step at a time: a panel, and then the tour or the inspection.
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
    const scene::Inspection inspection = viewer.inspectionOf(inspecting.exhibit);
    if (event.type == SDL_MOUSEWHEEL) inspecting.notches += event.wheel.preciseY;
    if (event.type == SDL_MOUSEBUTTONDOWN) inspecting.pivot.reset();
    if (event.type == SDL_MOUSEWHEEL) viewer.dive.stop();
    if (event.type != SDL_MOUSEMOTION || event.motion.state == 0) return;
    const glm::vec2 turn = viewer.controls.turnFor(event.motion, viewer.visitor.camera.fov);
    if ((event.motion.state & SDL_BUTTON_LMASK) == 0 || viewer.visitor.beyond) {
        viewer.visitor.camera.turn(turn);
        return;
    }
    if (!inspecting.pivot) inspecting.pivot = inspection.pivot();
    inspection.orbit(*inspecting.pivot, kQuicker * turn);
}

}  // namespace

std::span<const KeyHelp> keyHelp() { return kHelp; }

bool isShortcut(const SDL_Keysym& key, SDL_Keycode letter, SDL_Scancode position) {
    const bool latin = SDL_GetScancodeFromKey(letter) != SDL_SCANCODE_UNKNOWN;
    return (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0 && (latin ? key.sym == letter : key.scancode == position);
}

bool asksToQuit(const SDL_Event& event) {
    if (event.type != SDL_KEYDOWN) return event.type == SDL_QUIT;
    return event.key.repeat == 0 && isShortcut(event.key.keysym, SDLK_q, SDL_SCANCODE_Q);
}

void press(SDL_Scancode key, ViewerState& viewer) {
    float& fov = viewer.visitor.camera.fov;
    if (Controls::moves(key)) viewer.leaveTour();
    switch (key) {
        case SDL_SCANCODE_ESCAPE: goBack(viewer); break;
        case SDL_SCANCODE_E:
        case SDL_SCANCODE_F1: inspect(viewer); break;
        case SDL_SCANCODE_Q:
        case SDL_SCANCODE_BACKSPACE: viewer.flyOut(); break;
        case SDL_SCANCODE_RIGHTBRACKET:
        case SDL_SCANCODE_PAGEDOWN: viewer.step(1); break;
        case SDL_SCANCODE_LEFTBRACKET:
        case SDL_SCANCODE_PAGEUP: viewer.step(-1); break;
        case SDL_SCANCODE_H: toggle(viewer.showHelp); break;
        case SDL_SCANCODE_B: toggle(viewer.showList); break;
        case SDL_SCANCODE_TAB:
            if (!viewer.gallery.requirements.empty()) toggle(viewer.showRequirements);
            break;
        case SDL_SCANCODE_T: viewer.tour ? viewer.leaveTour() : viewer.startTour(); break;
        case SDL_SCANCODE_V:
            viewer.frame.viewMode = static_cast<render::ViewMode>((static_cast<size_t>(viewer.frame.viewMode) + 1) %
                                                                  render::kViewModeNames.size());
            break;
        case SDL_SCANCODE_F:
            viewer.visitor.flying = !viewer.visitor.flying || !viewer.gallery.hasHall() || viewer.inspecting;
            break;
        case SDL_SCANCODE_G: viewer.toggleLight(); break;
        case SDL_SCANCODE_P: viewer.paused = !viewer.paused; break;
        case SDL_SCANCODE_M:
            viewer.voicesMuted = viewer.muted = !viewer.muted || viewer.hearsVoices;
            viewer.tell(viewer.muted ? "Sound off" : "Sound on");
            break;
        case SDL_SCANCODE_O: viewer.showCosts = !viewer.showCosts; break;
        case SDL_SCANCODE_MINUS: fov = std::min(fov + 5, 110.F); break;
        case SDL_SCANCODE_EQUALS: fov = std::max(fov - 5, 20.F); break;
        case SDL_SCANCODE_R: viewer.requests.reload = true; break;
        case SDL_SCANCODE_X: viewer.requests.nextEffect = true; break;
        case SDL_SCANCODE_F2: viewer.requests.screenshot = true; break;
        case SDL_SCANCODE_F3: viewer.requests.command = true; break;
        case SDL_SCANCODE_F4: viewer.requests.photograph = true; break;
        case SDL_SCANCODE_F11: viewer.requests.fullScreen = true; break;
        default: break;
    }
}

void handleInput(const SDL_Event& event, ViewerState& viewer) {
    if (event.type == SDL_KEYDOWN && event.key.repeat == 0) press(event.key.keysym.scancode, viewer);
    if (viewer.tour || viewer.frame.filling) return;
    if (event.type == SDL_MOUSEBUTTONUP && event.button.button == SDL_BUTTON_LEFT && event.button.clicks % 2 == 0)
        viewer.requests.flyTowards = Gui::inPicture({event.button.x, event.button.y});
    if (viewer.inspecting) {
        steerInspection(event, viewer, *viewer.inspecting);
    } else {
        viewer.controls.handleMouse(event, viewer.visitor.camera);
    }
}

}  // namespace app
