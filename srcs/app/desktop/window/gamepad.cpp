#include "app/desktop/window/gamepad.hpp"

#include "app/desktop/window/input.hpp"

namespace app {
namespace {

constexpr float kDeadZone = 0.2F;
constexpr float kStickRadiansPerSecond = 2.2F;
constexpr float kNotchesPerSecond = 8;

}  // namespace

/// Where the system offers no gamepads, there are just none.
Gamepads::Gamepads() { SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); }

void Gamepads::handle(const SDL_Event& event, ViewerState& viewer) {
    if (event.type == SDL_CONTROLLERDEVICEADDED &&
        !pads_.contains(SDL_JoystickGetDeviceInstanceID(event.cdevice.which))) {
        if (SDL_GameController* pad = SDL_GameControllerOpen(event.cdevice.which))
            pads_.try_emplace(SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(pad)), pad, SDL_GameControllerClose);
    }
    if (event.type == SDL_CONTROLLERDEVICEREMOVED) pads_.erase(event.cdevice.which);
    if (event.type != SDL_CONTROLLERBUTTONDOWN) return;
    viewer.usesGamepad = true;
    if (const auto action = actionOf(static_cast<SDL_GameControllerButton>(event.cbutton.button)))
        perform(*action, viewer);
}

/// The axis's value on the pad that has it furthest from rest.
float Gamepads::axis(SDL_GameControllerAxis which) const {
    float furthest = 0;
    for (const auto& [id, pad] : pads_) {
        const float value = static_cast<float>(SDL_GameControllerGetAxis(pad.get(), which)) / SDL_JOYSTICK_AXIS_MAX;
        if (std::abs(value) > std::abs(furthest)) furthest = value;
    }
    return furthest;
}

/// Rightwards and forwards, with a radial dead zone, and squared for fine control near the middle.
glm::vec2 Gamepads::stick(SDL_GameControllerAxis across, SDL_GameControllerAxis down) const {
    const glm::vec2 raw(axis(across), -axis(down));
    const float reach = std::clamp((glm::length(raw) - kDeadZone) / (1 - kDeadZone), 0.F, 1.F);
    return reach > 0 ? glm::normalize(raw) * reach * reach : glm::vec2(0);
}

bool Gamepads::steer(ViewerState& viewer, float seconds) const {
    const glm::vec2 left = stick(SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY);
    const glm::vec2 right = stick(SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY);
    float triggers = axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT) - axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT);
    if (std::abs(triggers) < kDeadZone) triggers = 0;
    viewer.padMoveInput = {};
    if (left == glm::vec2(0) && right == glm::vec2(0) && triggers == 0) return false;
    viewer.leaveTour();
    if (viewer.frame.fullscreenCanvas) return true;

    const float radians = kStickRadiansPerSecond * seconds * viewer.controls.sensitivity;
    viewer.visitor.camera.turn(radians * glm::vec2(-right.x, viewer.controls.invertY ? -right.y : right.y));
    if (auto& inspecting = viewer.inspecting; inspecting && !viewer.visitor.camera.world) {
        const player::Inspection inspection = viewer.inspectionOf(inspecting->exhibit);
        if (left != glm::vec2(0)) inspection.orbit(inspection.pivot(), radians * glm::vec2(left.x, -left.y));
        inspecting->notches += triggers * kNotchesPerSecond * seconds;
        return true;
    }
    const auto runs = [](const auto& pad) {
        return SDL_GameControllerGetButton(pad.second.get(), bindingOf(Action::Run).button) != 0;
    };
    viewer.padMoveInput = {{left.x, triggers, left.y}, std::ranges::any_of(pads_, runs)};
    return true;
}

}  // namespace app
