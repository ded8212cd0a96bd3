#include "app/desktop/curating/arranging_mode.hpp"

#include "app/desktop/ui/gui.hpp"

namespace app {

studio::Pointer ArrangingMode::pointer() const {
    return {viewer_.frame.camera, viewer_.frame.aspect(), Gui::inPicture(at_)};
}

std::optional<size_t> ArrangingMode::hovered() const {
    if (held_ || activeHandle() || Gui::hasPointer() || viewer_.frame.camera.world) return std::nullopt;
    return studio::workUnder(pointer(), viewer_.gallery);
}

std::map<studio::Handle, glm::vec2> ArrangingMode::handles() const {
    std::map<studio::Handle, glm::vec2> places;
    const auto work = chosen();
    if (!work || viewer_.frame.camera.world) return places;
    const studio::Placing placing = curator_.placingOf(*work);
    const auto project = [&](glm::vec3 point) { return viewer_.frame.camera.project(point, viewer_.frame.aspect()); };
    const auto middle = project(placing.box.centre);
    if (!middle || std::abs(middle->x) > 1.2F) return places;
    const glm::vec2 highest(0.95F - 2 * viewer_.hiddenShare(), 0.93F);
    for (const auto& [handle, point] : handlesOf(viewer_.gallery.exhibits[*work], placing)) {
        if (const auto at = project(point)) places[handle] = Gui::inWindow(glm::clamp(*at, {-0.95F, -0.8F}, highest));
    }
    return places;
}

std::optional<studio::Handle> ArrangingMode::activeHandle() const {
    if (held_) return held_->handle;
    std::optional<studio::Handle> nearest;
    float least = Gui::handleRadius() * 1.5F;
    for (const auto& [handle, at] : handles()) {
        if (glm::distance(at, at_) >= least) continue;
        least = glm::distance(at, at_);
        nearest = handle;
    }
    return nearest;
}

bool ArrangingMode::pickUp() {
    const auto handle = activeHandle();
    const auto work = handle ? chosen() : hovered();
    if (!work) return false;
    curator_.commit();
    const studio::Exhibit& exhibit = viewer_.gallery.exhibits[*work];
    const studio::Placing placing = curator_.placingOf(*work);
    const studio::Handle part = handle.value_or(studio::Handle::Body);
    chosen_ = exhibit.id();
    held_.emplace(Held{part, {part, exhibit, placing, pointer()}, placing, curator_.hintsOf(*work), pointer()});
    return true;
}

void ArrangingMode::follow() {
    constexpr float kSlip = 4;  // points
    const auto work = chosen();
    if (!held_ || !work) return;
    held_->moved = held_->moved || glm::distance(Gui::inWindow(held_->pointer.at), at_) > kSlip ||
                   held_->pointer.camera.eye != viewer_.frame.camera.eye;
    if (!held_->moved) return;
    curator_.hintsOf(*work) = held_->hints;
    curator_.place(*work, held_->before,
                   held_->drag.follow(pointer(), viewer_.gallery.exhibits[*work], viewer_.gallery));
}

void ArrangingMode::update() {
    if (held_ && (!viewer_.showsArranging() || !chosen())) goBack();
    follow();
    if (!held_ && !Gui::busy()) curator_.commit();
}

/// Goes back one step at a time: a question, a drag, the chosen work, and then the mode.
bool ArrangingMode::goBack() {
    if (std::exchange(curator_.question, Curator::Question::None) != Curator::Question::None) return true;
    if (held_) {
        held_.reset();
        curator_.history().cancel();
        return true;
    }
    if (!viewer_.showsArranging() || viewer_.showHelp || viewer_.showList) return false;
    viewer_.arranging = chosen().has_value();
    chosen_ = {};
    return true;
}

/// Undo and redo repeat while their keys are held.
bool ArrangingMode::shortcut(Action action, const SDL_KeyboardEvent& key) {
    if (action == Action::Save) {
        if (key.repeat == 0) curator_.save(Curator::Saving::Carefully);
    } else if (action == Action::Redo || (action == Action::Undo && (key.keysym.mod & KMOD_SHIFT) != 0)) {
        curator_.redo();
    } else if (action == Action::Undo) {
        curator_.undo();
    } else {
        return false;
    }
    return true;
}

bool ArrangingMode::press(const SDL_KeyboardEvent& key) {
    const std::optional<Action> action = actionOf(key.keysym);
    if (!action) return false;
    if (!held_ && shortcut(*action, key)) return true;
    if (key.repeat != 0) return false;
    if (action == Action::Back) return goBack();
    if (held_ || viewer_.gallery.soloWork()) return false;
    switch (*action) {
        case Action::Arrange: viewer_.toggleArranging(); break;
        case Action::AddPose: curator_.addPose((key.keysym.mod & KMOD_SHIFT) != 0); break;
        case Action::PlayShot: curator_.playShot(); break;
        default: return false;
    }
    return true;
}

/// A drag that starts on nothing looks around. No click captures the mouse, or dives.
bool ArrangingMode::handle(const SDL_Event& event) {
    if (event.type == SDL_KEYDOWN) return press(event.key);
    if (event.type == SDL_MOUSEMOTION) at_ = {event.motion.x, event.motion.y};
    if (!viewer_.showsArranging()) return false;
    if (event.type == SDL_MOUSEMOTION) return held_.has_value();
    const bool button = event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
    if (!button || event.button.button != SDL_BUTTON_LEFT) return false;
    at_ = {event.button.x, event.button.y};
    if (event.type == SDL_MOUSEBUTTONDOWN) {
        pickUp();
    } else {
        follow();
        held_.reset();
        curator_.commit();
    }
    return true;
}

}  // namespace app
