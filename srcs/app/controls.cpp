#include "app/controls.hpp"

namespace app {
namespace {

constexpr float kRadiansPerPixel = 0.0022F;
constexpr float kRadiansPerSecond = 1.6F;

float held(std::initializer_list<SDL_Scancode> keys) {
    const Uint8* state = SDL_GetKeyboardState(nullptr);
    for (const SDL_Scancode key : keys) {
        if (state[key] != 0) return 1;
    }
    return 0;
}

}  // namespace

void Controls::handleMouse(const SDL_Event& event, scene::Camera& camera) const {
    if (event.type == SDL_MOUSEBUTTONUP && event.button.button == SDL_BUTTON_LEFT && !dragToLook) {
        SDL_SetRelativeMouseMode(SDL_TRUE);
    }
    if (event.type == SDL_MOUSEMOTION && (mouseCaptured() || event.motion.state != 0)) {
        const glm::vec2 pixels(-event.motion.xrel, invertY ? event.motion.yrel : -event.motion.yrel);
        camera.turn(pixels * kRadiansPerPixel * sensitivity * camera.fov / scene::Camera().fov);
    }
}

void Controls::freeMouse() { SDL_SetRelativeMouseMode(SDL_FALSE); }

bool Controls::mouseCaptured() { return SDL_GetRelativeMouseMode() == SDL_TRUE; }

void Controls::turn(scene::Camera& camera, float seconds) {
    const glm::vec2 turn(held({SDL_SCANCODE_J}) - held({SDL_SCANCODE_L}),
                         held({SDL_SCANCODE_I}) - held({SDL_SCANCODE_K}));
    if (turn != glm::vec2(0)) camera.turn(turn * kRadiansPerSecond * seconds);
}

scene::Stride Controls::stride() {
    const glm::vec3 direction(held({SDL_SCANCODE_D, SDL_SCANCODE_RIGHT}) - held({SDL_SCANCODE_A, SDL_SCANCODE_LEFT}),
                              held({SDL_SCANCODE_SPACE}) - held({SDL_SCANCODE_C}),
                              held({SDL_SCANCODE_W, SDL_SCANCODE_UP}) - held({SDL_SCANCODE_S, SDL_SCANCODE_DOWN}));
    return {direction, held({SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT}) > 0};
}

}  // namespace app
