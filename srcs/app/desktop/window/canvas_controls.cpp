#include "app/desktop/window/canvas_controls.hpp"

namespace app {
namespace {

/// JavaScript's, or 0 for a key that stays the gallery's.
size_t codeOf(SDL_Keycode key) {
    static const std::map<SDL_Keycode, size_t> others{
        {SDLK_BACKSPACE, 8}, {SDLK_TAB, 9},     {SDLK_RETURN, 13},   {SDLK_KP_ENTER, 13}, {SDLK_LSHIFT, 16},
        {SDLK_RSHIFT, 16},   {SDLK_LCTRL, 17},  {SDLK_RCTRL, 17},    {SDLK_LALT, 18},     {SDLK_RALT, 18},
        {SDLK_SPACE, 32},    {SDLK_PAGEUP, 33}, {SDLK_PAGEDOWN, 34}, {SDLK_END, 35},      {SDLK_HOME, 36},
        {SDLK_LEFT, 37},     {SDLK_UP, 38},     {SDLK_RIGHT, 39},    {SDLK_DOWN, 40},     {SDLK_INSERT, 45},
        {SDLK_DELETE, 46},   {SDLK_KP_0, 96},   {';', 186},          {'=', 187},          {',', 188},
        {'-', 189},          {'.', 190},        {'/', 191},          {'`', 192},          {'[', 219},
        {'\\', 220},         {']', 221},        {'\'', 222}};
    if (key >= 'a' && key <= 'z') return key - 'a' + 'A';
    if (key >= '0' && key <= '9') return key;
    if (key >= SDLK_KP_1 && key <= SDLK_KP_9) return key - SDLK_KP_1 + 97;
    return others.contains(key) ? others.at(key) : 0;
}

}  // namespace

glm::vec2 CanvasControls::pointOf(glm::ivec2 mouse) const {
    glm::ivec2 size(1);
    SDL_GetWindowSize(window_, &size.x, &size.y);
    glm::vec2 point = Controls::mouseCaptured() ? glm::vec2(0.5F)
                                                : (glm::vec2(mouse.x, size.y - 1 - mouse.y) + 0.5F) / glm::vec2(size);
    if (viewer_.frame.fullscreenCanvas) point.x /= 1 - viewer_.hiddenShare();
    return point;
}

bool CanvasControls::handle(const SDL_Event& event) {
    const bool wasHeld = pointer_.isHeld();
    if (event.type == SDL_KEYUP) pointer_.releaseKey(codeOf(event.key.keysym.sym));
    if (event.type == SDL_KEYDOWN) {
        const size_t code = codeOf(event.key.keysym.sym);
        return code != 0 && pointer_.pressKey(code, event.key.repeat != 0);
    }
    if (event.type == SDL_MOUSEMOTION) {
        pointer_.moveTo(pointOf({event.motion.x, event.motion.y}));
        return wasHeld && !Controls::mouseCaptured();
    }
    if (event.type == SDL_MOUSEBUTTONUP && event.button.button == SDL_BUTTON_LEFT) {
        pointer_.release();
        return wasHeld;
    }
    return event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_LEFT &&
           pointer_.press(pointOf({event.button.x, event.button.y}));
}

void CanvasControls::update() { aiming_ = Controls::mouseCaptured() && pointer_.moveTo(pointOf({})); }

}  // namespace app
