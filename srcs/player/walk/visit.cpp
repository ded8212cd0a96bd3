#include "player/walk/visit.hpp"

#include "player/walk/camera_path.hpp"

namespace player {
namespace {

constexpr float kGlideSeconds = 0.7F;
constexpr float kZoomSeconds = 0.1F;

}  // namespace

Visit::Visit(const show::Show& visited, const Frame& first, SdfQuery ofWorks, float shift)
    : show(visited),
      sdfQuery(std::move(ofWorks)),
      frame(first),
      visitor{.camera = frame.camera,
              .flying = show.soloWork() || static_cast<float>(frame.camera.eye.y) != show::kEyeHeight},
      ownShift_(shift) {}

std::optional<size_t> Visit::subject() const {
    if (inspecting) return inspecting->exhibit;
    if (show.soloWork()) return show.soloWork();
    return visitor.camera.world ? visitor.camera.world
                                : show.inView(tour ? tour->at(frame.time).camera : visitor.camera);
}

std::optional<size_t> Visit::chosenCanvas() const {
    const auto alone = inspecting ? subject() : show.soloWork();
    return alone && show.exhibits[*alone].kind().flat ? alone : std::nullopt;
}

std::optional<Closeness> Visit::closeness() const {
    if (frame.fullscreenCanvas) return std::nullopt;
    return (tour ? Visitor{tour->at(frame.time).camera} : visitor).closeness(hall, sdfQuery);
}

void Visit::holdLight() {
    constexpr glm::vec4 kRaisedHand{0.7F, 0.6F, -0.2F, 1};
    if (carried) frame.tunings[*carried].light = frame.camera.worldFromView() * kRaisedHand;
}

void Visit::toggleLight() {
    if (carried) {
        carried.reset();
    } else if (const auto exhibit = subject()) {
        carried = exhibit;
        holdLight();
    }
}

/// Goes back one step at a time: a panel, and then the tour or the inspection.
void Visit::goBack() {
    if (showHelp || showRequirements || showList) {
        showHelp = showRequirements = showList = false;
    } else if (inspecting && inspecting->showSource) {
        inspecting->showSource = false;
    } else {
        leaveTour();
        stopInspecting();
    }
}

void Visit::perform(Action action) {
    float& fov = visitor.camera.fov;
    if (steers(action)) leaveTour();
    showWelcome = showWelcome && action == Action::FullScreen;
    switch (action) {
        case Action::Back: goBack(); break;
        case Action::Inspect:
            if (inspecting) {
                inspecting->showPanel = !inspecting->showPanel;
            } else if (const auto exhibit = subject()) {
                inspect(*exhibit);
            }
            break;
        case Action::FlyOut: flyOut(); break;
        case Action::NextWork: step(1); break;
        case Action::PreviousWork: step(-1); break;
        case Action::Help: showHelp = !showHelp; break;
        case Action::Browse: showList = !showList; break;
        case Action::Requirements: showRequirements = !showRequirements && !show.requirements.empty(); break;
        case Action::Tour: tour ? leaveTour() : startTour(); break;
        case Action::NextViewMode:
            frame.viewMode = static_cast<ViewMode>((static_cast<size_t>(frame.viewMode) + 1) % kViewModeNames.size());
            break;
        case Action::Fly: visitor.flying = !visitor.flying || show.soloWork() || inspecting; break;
        case Action::CarryLight: toggleLight(); break;
        case Action::Pause: paused = !paused; break;
        case Action::WiderView: fov = std::min(fov + 5, 110.F); break;
        case Action::NarrowerView: fov = std::max(fov - 5, 20.F); break;
        default: break;
    }
}

void Visit::toggleSlice(size_t exhibit) {
    std::optional<show::Slice>& slice = frame.tunings[exhibit].slice;
    if (std::exchange(slice, std::nullopt)) return;
    const core::Box& box = show.exhibits[exhibit].box;
    const glm::vec3 eye = glm::abs(box.toObject(visitor.camera.eye));
    slice = show::Slice{eye.z >= std::max(eye.x, eye.y) ? 2 : eye.x >= eye.y ? 0 : 1};
    if (box.isWithin(box.size() / 4, visitor.camera.eye)) flyOut();
}

void Visit::drag(glm::vec2 turn, bool circles) {
    constexpr float kQuicker = 2.5F;
    showWelcome = false;
    stroll.reset();
    if (!inspecting || !circles || visitor.camera.world) {
        visitor.camera.turn(turn);
        return;
    }
    const Inspection inspection = inspectionOf(inspecting->exhibit);
    if (!inspecting->pivot) inspecting->pivot = inspection.pivot();
    inspection.orbit(*inspecting->pivot, kQuicker * turn);
}

void Visit::zoom(float notches) {
    if (!inspecting) return;
    inspecting->notches += notches;
    dive.stop();
}

void Visit::goToRequirement(size_t index) {
    carried.reset();
    frame.silenced = false;
    const auto named =
        static_cast<size_t>(std::ranges::find(kViewModeNames, show.requirements[index].view) - kViewModeNames.begin());
    frame.viewMode = static_cast<ViewMode>(named < kViewModeNames.size() ? named : 0);
    frame.tunings = Frame::of(show).tunings;
    goTo(show.find(show.requirements[index].exhibit));
}

void Visit::goTo(std::optional<size_t> exhibit, float degrees) {
    stopInspecting();
    tour.reset();
    stroll.reset();
    dive = {};
    glideLeft_ = 0;
    const auto [eye, focus] = show.viewOf(exhibit);
    visitor.camera.eye = core::orbit(eye, focus, degrees);
    visitor.camera.lookAt(focus);
    visitor.camera.world.reset();
}

void Visit::inspect(size_t exhibit) {
    leaveTour();
    stroll.reset();
    inspecting = {exhibit, visitor};
    showRequirements = showList = false;
    if (show.soloWork() || visitor.camera.world) return;
    glideFrom_ = visitor.camera;
    glideLeft_ = glides ? kGlideSeconds : 0;
    inspectionOf(exhibit).approach(freeAspect());
}

/// A glide out of a dive, or round to the far side, would pass through the work.
void Visit::stopInspecting() {
    if (!inspecting) return;
    const core::Box& box = show.exhibits[inspecting->exhibit].box;
    const Visitor before = inspecting->before;
    frame.tunings[inspecting->exhibit].slice.reset();
    inspecting.reset();
    dive = {};
    const glm::vec3 eye = visitor.camera.eye;
    const bool clear =
        box.distanceTo(eye) > 0 && glm::dot(eye - box.centre, before.camera.roundedEye() - box.centre) > 0;
    glideFrom_ = visitor.camera;
    glideLeft_ = glides && clear && visitor.camera.world == before.camera.world ? kGlideSeconds : 0;
    visitor = before;
    visitor.camera.fov = glideFrom_.fov;
}

void Visit::step(int works) {
    const auto count = std::ssize(show.exhibits);
    if (count < 2) return;
    const auto from = subject();
    const size_t next = ((from ? static_cast<int>(*from) : works > 0 ? -1 : 0) + works + count) % count;
    const auto before = inspecting;
    goTo(next);
    if (!before) return;
    inspect(next);
    if (inspecting) inspecting->showPanel = before->showPanel;
}

void Visit::flyTowards(size_t exhibit, glm::dvec3 point) {
    if (!inspecting) inspecting = {exhibit, visitor};
    inspecting->showPanel = false;
    visitor.flying = true;
    stroll.reset();
    dive.flyTowards(visitor.camera, point);
}

void Visit::flyOut() {
    const auto close = closeness();
    const auto exhibit = inspecting ? subject() : close ? std::optional(close->exhibit) : std::nullopt;
    if (!exhibit || show.exhibits[*exhibit].hangs()) return;
    leaveTour();
    visitor.flying = true;
    if (inspecting) inspecting->notches = 0;
    dive.flyOut(visitor, close, show.exhibits[*exhibit].box, inspectionOf(*exhibit).framingDistance(freeAspect()),
                hall);
}

void Visit::startTour(std::span<const show::Shot> script) {
    stopInspecting();
    stroll.reset();
    tour.emplace(show, script.empty() ? show.script : script);
    frame.time = 0;
    paused = showRequirements = showList = showHelp = false;
    carried.reset();
}

void Visit::leaveTour() {
    if (!tour) return;
    visitor.camera = shown().camera;
    tour.reset();
    visitor.flying = show.soloWork() || visitor.clearance(hall, sdfQuery).value_or(1) < 2 * kBodyRadius;
}

void Visit::frameBesidePanel(float seconds, float hiddenShare) {
    const float wanted = ownShift_ + hiddenShare / 2;
    shift_ = std::abs(wanted - shift_) < 0.002F ? wanted : glm::mix(wanted, shift_, std::exp(-seconds / kZoomSeconds));
    frame.camera.shiftLeft(shift_, frame.aspect());
}

void Visit::move(float seconds, const MoveInput& moveInput, glm::vec2 turn, float hiddenShare) {
    if (!paused) frame.time += seconds;
    glideLeft_ = std::max(glideLeft_ - seconds, 0.F);

    const bool flat = chosenCanvas().has_value();
    frame.fullscreenCanvas = glideLeft_ == 0 ? chosenCanvas() : std::nullopt;
    if (!flat && !tour) {
        if (turn != glm::vec2(0)) visitor.camera.turn(turn);
        if (moveInput.direction != glm::vec3(0)) {
            dive.stop();
            stroll.reset();
            showWelcome = false;
        }
        if (stroll && !stroll->advance(visitor, glides ? seconds : Stroll::kLongest, hall, sdfQuery)) stroll.reset();
        visitor.move(moveInput, seconds, hall, sdfQuery);
        dive.advance(visitor, seconds, hall, sdfQuery);
    }
    if (!flat && inspecting && inspecting->notches != 0) {
        float& left = inspecting->notches;
        const float now = std::abs(left) < 0.05F ? left : left * (1 - std::exp(-seconds / kZoomSeconds));
        left -= now;
        inspectionOf(inspecting->exhibit).zoom(now);
    }

    frame.camera = visitor.camera;
    if (glideLeft_ > 0)
        frame.camera =
            between(glideFrom_, visitor.camera, eased(show::Shot::Ease::Sine, 1 - glideLeft_ / kGlideSeconds));
    frameBesidePanel(seconds, hiddenShare);
    holdLight();
}

}  // namespace player
