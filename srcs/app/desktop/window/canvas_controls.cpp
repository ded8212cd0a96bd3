#include "app/desktop/window/canvas_controls.hpp"

#include "player/works/abilities.hpp"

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

bool followsPointer(const player::Work& work) {
    using enum show::Quantity;
    const auto* flat = work.as<player::FlatWork>();
    return flat != nullptr && flat->readsAny({Pointer, PointerFromCorner, PointerInPixels});
}

bool readsMouse(const player::Work& work) {
    const auto* flat = work.as<player::FlatWork>();
    return followsPointer(work) || (flat != nullptr && flat->readsAny({show::Quantity::Drag}));
}

}  // namespace

bool CanvasControls::hasKeyboard() const {
    const auto reads = [](const show::CanvasPass& pass) { return pass.reads(show::Channel::Source::Keyboard); };
    const auto fullscreenCanvas = viewer_.frame.fullscreenCanvas;
    return fullscreenCanvas && std::ranges::any_of(viewer_.show.exhibits[*fullscreenCanvas].source.passes, reads);
}

std::optional<CanvasControls::Spot> CanvasControls::spotAt(glm::ivec2 pointer) const {
    const player::Frame& frame = viewer_.frame;
    glm::ivec2 size(1);
    SDL_GetWindowSize(window_, &size.x, &size.y);
    const glm::vec2 across = Controls::mouseCaptured()
                                 ? glm::vec2(0.5F)
                                 : (glm::vec2(pointer.x, size.y - 1 - pointer.y) + 0.5F) / glm::vec2(size);
    if (frame.fullscreenCanvas) {
        const Spot spot{*frame.fullscreenCanvas, {across.x / (1 - viewer_.hiddenShare()), across.y}};
        return readsMouse(renderer_.works()[spot.exhibit]) ? std::optional(spot) : std::nullopt;
    }
    if (viewer_.tour || viewer_.inspecting || frame.camera.world) return std::nullopt;

    const glm::vec3 ahead =
        frame.camera.roundedEye() + frame.camera.directionThrough(2.F * across - 1.F, frame.aspect());
    for (const player::Work& work : renderer_.works().all()) {
        const show::Exhibit& exhibit = work.exhibit();
        const bool here = exhibit.room == viewer_.show.roomFor(frame.camera.eye);
        if (!here || !readsMouse(work)) continue;
        const glm::vec3 from = exhibit.box.toObject(frame.camera.eye);
        const glm::vec3 way = exhibit.box.toObject(ahead) - from;
        const glm::vec2 hit = (from - way * from.z / way.z) / exhibit.box.halfSize;
        if (from.z > 0 && way.z < 0 && std::abs(hit.x) < 1 && std::abs(hit.y) < 1)
            return Spot{work.index(), (hit + 1.F) / 2.F};
    }
    return std::nullopt;
}

void CanvasControls::pointAt(const Spot& spot) {
    show::CanvasInput& input = viewer_.frame.tunings[spot.exhibit].input;
    if (followsPointer(renderer_.works()[spot.exhibit])) input.pointer = spot.at;
    if (input.held) input.dragged = spot.at;
}

/// A key is let go for every canvas, since the view may have changed since it was pressed.
bool CanvasControls::press(const SDL_KeyboardEvent& key) {
    const size_t code = codeOf(key.keysym.sym);
    if (key.type == SDL_KEYUP) {
        for (show::Tuning& tuning : viewer_.frame.tunings) tuning.input.keys.reset(code);
        return false;
    }
    if (code == 0 || !hasKeyboard()) return false;
    show::CanvasInput& input = viewer_.frame.tunings[viewer_.frame.fullscreenCanvas.value_or(0)].input;
    input.keys.set(code);
    if (key.repeat == 0) input.toggles.flip(code);
    return true;
}

bool CanvasControls::handle(const SDL_Event& event) {
    auto& tunings = viewer_.frame.tunings;
    const auto isHeld = [](const show::Tuning& tuning) { return tuning.input.held; };
    const bool wasHeld = std::ranges::any_of(tunings, isHeld);
    if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) return press(event.key);
    if (event.type == SDL_MOUSEMOTION) {
        if (const auto spot = spotAt({event.motion.x, event.motion.y})) pointAt(*spot);
        return wasHeld && !Controls::mouseCaptured();
    }
    if (event.type == SDL_MOUSEBUTTONUP && event.button.button == SDL_BUTTON_LEFT) {
        for (show::Tuning& tuning : tunings) tuning.input.held = false;
        return wasHeld;
    }
    if (event.type != SDL_MOUSEBUTTONDOWN || event.button.button != SDL_BUTTON_LEFT) return false;
    const auto spot = spotAt({event.button.x, event.button.y});
    if (!spot) return false;
    show::CanvasInput& input = tunings[spot->exhibit].input;
    input.held = true;
    input.pressedAt = spot->at;
    ++input.clicks;
    pointAt(*spot);
    return true;
}

void CanvasControls::update() {
    const auto spot = Controls::mouseCaptured() ? spotAt({}) : std::nullopt;
    if (spot) pointAt(*spot);
    aiming_ = spot.has_value();
}

}  // namespace app
