#include "player/walk/canvas_pointer.hpp"

#include "player/works/abilities.hpp"

namespace player {
namespace {

bool followsPointer(const Work& work) {
    using enum show::Quantity;
    const auto* flat = work.as<FlatWork>();
    return flat != nullptr && flat->readsAny({Pointer, PointerFromCorner, PointerInPixels});
}

bool readsMouse(const Work& work) {
    const auto* flat = work.as<FlatWork>();
    return followsPointer(work) || (flat != nullptr && flat->readsAny({show::Quantity::Drag}));
}

struct Spot {
    size_t exhibit;
    glm::vec2 at;
};

std::optional<Spot> spotAt(glm::vec2 point, const Visit& visit, const Works& works) {
    const Frame& frame = visit.frame;
    if (const auto canvas = frame.fullscreenCanvas)
        return readsMouse(works[*canvas]) ? std::optional(Spot{*canvas, point}) : std::nullopt;
    if (visit.tour || visit.inspecting || frame.camera.world) return std::nullopt;

    const glm::vec3 ahead =
        frame.camera.roundedEye() + frame.camera.directionThrough(2.F * point - 1.F, frame.aspect());
    for (const Work& work : works.all()) {
        const show::Exhibit& exhibit = work.exhibit();
        if (exhibit.room != visit.show.roomFor(frame.camera.eye) || !readsMouse(work)) continue;
        const glm::vec3 from = exhibit.box.toObject(frame.camera.eye);
        const glm::vec3 way = exhibit.box.toObject(ahead) - from;
        const glm::vec2 hit = (from - way * from.z / way.z) / exhibit.box.halfSize;
        if (from.z > 0 && way.z < 0 && std::abs(hit.x) < 1 && std::abs(hit.y) < 1)
            return Spot{work.index(), (hit + 1.F) / 2.F};
    }
    return std::nullopt;
}

}  // namespace

bool CanvasPointer::moveTo(glm::vec2 point) const {
    const std::optional<Spot> spot = spotAt(point, visit, works);
    if (!spot) return false;
    show::CanvasInput& input = visit.frame.tunings[spot->exhibit].input;
    if (followsPointer(works[spot->exhibit])) input.pointer = spot->at;
    if (input.held) input.dragged = spot->at;
    return true;
}

bool CanvasPointer::press(glm::vec2 point) const {
    const std::optional<Spot> spot = spotAt(point, visit, works);
    if (!spot) return false;
    show::CanvasInput& input = visit.frame.tunings[spot->exhibit].input;
    input.held = true;
    input.pressedAt = spot->at;
    ++input.clicks;
    return moveTo(point);
}

void CanvasPointer::release() const {
    for (show::Tuning& tuning : visit.frame.tunings) tuning.input.held = false;
}

bool CanvasPointer::isHeld() const {
    return std::ranges::any_of(visit.frame.tunings, [](const show::Tuning& tuning) { return tuning.input.held; });
}

bool CanvasPointer::hasKeyboard() const {
    const auto reads = [](const show::CanvasPass& pass) { return pass.reads(show::Channel::Source::Keyboard); };
    const auto canvas = visit.chosenCanvas();
    return canvas && std::ranges::any_of(visit.show.exhibits[*canvas].source.passes, reads);
}

bool CanvasPointer::pressKey(size_t code, bool repeated) const {
    if (!hasKeyboard()) return false;
    show::CanvasInput& input = visit.frame.tunings[visit.chosenCanvas().value_or(0)].input;
    input.keys.set(code);
    if (!repeated) input.toggles.flip(code);
    return true;
}

/// A key is let go for every canvas, since the view may have changed since it was pressed.
void CanvasPointer::releaseKey(size_t code) const {
    for (show::Tuning& tuning : visit.frame.tunings) tuning.input.keys.reset(code);
}

}  // namespace player
