#include "app/input.hpp"

namespace app {
namespace {

constexpr auto kHelp = std::to_array<KeyHelp>({{"W A S D, arrows", "Walk; Shift to run"},
                                               {"Mouse, I J K L", "Look; click to capture the mouse, or drag"},
                                               {"F", "Fly; Space and C for up and down"},
                                               {"E, F1", "Inspect the work in view; again for its panel"},
                                               {"Esc", "Back; free the mouse"},
                                               {"B", "Browse the list of works"},
                                               {"T", "The guided tour"},
                                               {"G", "Pick up or put down the work's light"},
                                               {"V, X", "Next view mode; next effect"},
                                               {"P, M", "Pause the clock; sound on or off"},
                                               {"- =", "Field of view"},
                                               {"R", "Reload everything"},
                                               {"F2, F3", "Screenshot; copy the view's render command"},
                                               {"O", "The time of each pass"},
                                               {"Tab", "The requirements, for evaluators"},
                                               {"H, F11, Ctrl+Q", "This help; full screen; quit"}});

void toggle(bool& panel) {
    Controls::freeMouse();
    panel = !panel;
}

/// One step at a time: a panel, and then the tour or the inspection.
void goBack(Visit& visit) {
    Controls::freeMouse();
    if (visit.showHelp || visit.showRequirements || visit.showList) {
        visit.showHelp = visit.showRequirements = visit.showList = false;
    } else if (visit.inspecting && visit.inspecting->showSource) {
        visit.inspecting->showSource = false;
    } else {
        visit.leaveTour();
        visit.stopInspecting();
    }
}

void inspect(Visit& visit) {
    if (visit.inspecting) {
        toggle(visit.inspecting->showPanel);
    } else if (const auto exhibit = visit.subject()) {
        Controls::freeMouse();
        visit.inspect(*exhibit);
    } else {
        visit.tell("Walk up to a work to inspect it, or choose one with B.");
    }
}

void press(const SDL_Keysym& key, Visit& visit) {
    float& fov = visit.visitor.camera.fov;
    if (Controls::moves(key.scancode)) visit.leaveTour();
    switch (key.scancode) {
        case SDL_SCANCODE_ESCAPE: goBack(visit); break;
        case SDL_SCANCODE_E:
        case SDL_SCANCODE_F1: inspect(visit); break;
        case SDL_SCANCODE_H: toggle(visit.showHelp); break;
        case SDL_SCANCODE_B: toggle(visit.showList); break;
        case SDL_SCANCODE_TAB:
            if (!visit.gallery.requirements.empty()) toggle(visit.showRequirements);
            break;
        case SDL_SCANCODE_T: visit.tour ? visit.leaveTour() : visit.startTour(); break;
        case SDL_SCANCODE_V:
            visit.frame.view =
                static_cast<render::View>((static_cast<size_t>(visit.frame.view) + 1) % render::kViewNames.size());
            break;
        case SDL_SCANCODE_F:
            visit.visitor.flying = !visit.visitor.flying || visit.gallery.solo || visit.inspecting;
            break;
        case SDL_SCANCODE_G: visit.toggleLight(); break;
        case SDL_SCANCODE_P: visit.paused = !visit.paused; break;
        case SDL_SCANCODE_M:
            visit.muted = !visit.muted;
            visit.tell(visit.muted ? "Sound off" : "Sound on");
            break;
        case SDL_SCANCODE_O: visit.showCosts = !visit.showCosts; break;
        case SDL_SCANCODE_MINUS: fov = std::min(fov + 5, 110.F); break;
        case SDL_SCANCODE_EQUALS: fov = std::max(fov - 5, 20.F); break;
        case SDL_SCANCODE_R: visit.requests.reload = true; break;
        case SDL_SCANCODE_X: visit.requests.nextEffect = true; break;
        case SDL_SCANCODE_F2: visit.requests.screenshot = true; break;
        case SDL_SCANCODE_F3: visit.requests.command = true; break;
        case SDL_SCANCODE_F11: visit.requests.fullScreen = true; break;
        default: break;
    }
}

/// The left button circles the work, and any other looks around.
void steerInspection(const SDL_Event& event, Visit& visit, Visit::Inspecting& inspecting) {
    constexpr float kQuicker = 2.5F;
    const scene::Inspection inspection = visit.inspectionOf(inspecting.exhibit);
    if (event.type == SDL_MOUSEWHEEL) inspecting.notches += event.wheel.preciseY;
    if (event.type == SDL_MOUSEBUTTONDOWN) inspecting.pivot.reset();
    if (event.type != SDL_MOUSEMOTION || event.motion.state == 0) return;
    const glm::vec2 turn = visit.controls.turnFor(event.motion, visit.visitor.camera.fov);
    if ((event.motion.state & SDL_BUTTON_LMASK) == 0 || visit.visitor.beyond) {
        visit.visitor.camera.turn(turn);
        return;
    }
    if (!inspecting.pivot) inspecting.pivot = inspection.pivot();
    inspection.orbit(*inspecting.pivot, kQuicker * turn);
}

}  // namespace

std::span<const KeyHelp> keyHelp() { return kHelp; }

bool asksToQuit(const SDL_Event& event) {
    if (event.type != SDL_KEYDOWN) return event.type == SDL_QUIT;
    const SDL_Keysym& key = event.key.keysym;
    return (key.mod & KMOD_CTRL) != 0 && (key.scancode == SDL_SCANCODE_Q || key.sym == SDLK_q);
}

void handleInput(const SDL_Event& event, Visit& visit) {
    if (event.type == SDL_KEYDOWN && event.key.repeat == 0) press(event.key.keysym, visit);
    if (visit.tour || visit.frame.filling) return;
    if (visit.inspecting) {
        steerInspection(event, visit, *visit.inspecting);
    } else {
        visit.controls.handleMouse(event, visit.visitor.camera);
    }
}

}  // namespace app
