#include "app/viewer/controls.hpp"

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
        camera.turn(turnFor(event.motion, camera.fov));
    }
}

glm::vec2 Controls::turnFor(const SDL_MouseMotionEvent& motion, float fov) const {
    const glm::vec2 pixels(-motion.xrel, invertY ? motion.yrel : -motion.yrel);
    return pixels * kRadiansPerPixel * sensitivity * fov / scene::Camera().fov;
}

void Controls::freeMouse() { SDL_SetRelativeMouseMode(SDL_FALSE); }

bool Controls::mouseCaptured() { return SDL_GetRelativeMouseMode() == SDL_TRUE; }

void Controls::turn(scene::Camera& camera, float seconds) {
    const glm::vec2 turn(held({SDL_SCANCODE_J}) - held({SDL_SCANCODE_L}),
                         held({SDL_SCANCODE_I}) - held({SDL_SCANCODE_K}));
    if (turn != glm::vec2(0)) camera.turn(turn * kRadiansPerSecond * seconds);
}

bool Controls::moves(SDL_Scancode key) {
    static const std::set keys{SDL_SCANCODE_W,     SDL_SCANCODE_A,    SDL_SCANCODE_S,    SDL_SCANCODE_D,
                               SDL_SCANCODE_UP,    SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT,
                               SDL_SCANCODE_SPACE, SDL_SCANCODE_C,    SDL_SCANCODE_I,    SDL_SCANCODE_J,
                               SDL_SCANCODE_K,     SDL_SCANCODE_L};
    return keys.contains(key);
}

scene::Stride Controls::stride() {
    if ((SDL_GetModState() & (KMOD_CTRL | KMOD_GUI)) != 0) return {};  // Ctrl+S is no step back
    const glm::vec3 direction(held({SDL_SCANCODE_D, SDL_SCANCODE_RIGHT}) - held({SDL_SCANCODE_A, SDL_SCANCODE_LEFT}),
                              held({SDL_SCANCODE_SPACE}) - held({SDL_SCANCODE_C}),
                              held({SDL_SCANCODE_W, SDL_SCANCODE_UP}) - held({SDL_SCANCODE_S, SDL_SCANCODE_DOWN}));
    return {direction, held({SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT}) > 0};
}

}  // namespace app
