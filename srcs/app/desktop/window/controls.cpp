#include "app/desktop/window/controls.hpp"

#include "app/desktop/window/actions.hpp"

namespace app {
namespace {

constexpr float kRadiansPerPixel = 0.0022F;
constexpr float kRadiansPerSecond = 1.6F;

/// 1 while one of the action's keys is down, and otherwise 0.
float held(Action action) {
    const auto isDown = [](SDL_Scancode key) { return SDL_GetKeyboardState(nullptr)[key] != 0; };
    return std::ranges::any_of(bindingOf(action).keys, isDown) ? 1 : 0;
}

}  // namespace

void Controls::handleMouse(const SDL_Event& event, core::Camera& camera) const {
    if (event.type == SDL_MOUSEBUTTONUP && event.button.button == SDL_BUTTON_LEFT && !dragToLook) {
        SDL_SetRelativeMouseMode(SDL_TRUE);
    }
    if (event.type == SDL_MOUSEMOTION && (mouseCaptured() || event.motion.state != 0)) {
        camera.turn(turnFor(event.motion, camera.fov));
    }
}

glm::vec2 Controls::turnFor(const SDL_MouseMotionEvent& motion, float fov) const {
    const glm::vec2 pixels(-motion.xrel, invertY ? motion.yrel : -motion.yrel);
    return pixels * kRadiansPerPixel * sensitivity * fov / core::Camera().fov;
}

void Controls::freeMouse() { SDL_SetRelativeMouseMode(SDL_FALSE); }

bool Controls::mouseCaptured() { return SDL_GetRelativeMouseMode() == SDL_TRUE; }

glm::vec2 Controls::turn(float seconds) {
    using enum Action;
    return glm::vec2(held(LookLeft) - held(LookRight), held(LookUp) - held(LookDown)) * kRadiansPerSecond * seconds;
}

player::MoveInput Controls::moveInput() {
    if ((SDL_GetModState() & (KMOD_CTRL | KMOD_GUI)) != 0) return {};  // Ctrl+S is no step back
    using enum Action;
    return {{held(Right) - held(Left), held(Rise) - held(Sink), held(Forward) - held(Backward)}, held(Run) > 0};
}

}  // namespace app
