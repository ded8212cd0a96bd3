#include "app/viewer/viewer_state.hpp"

#include "scene/tour/camera_path.hpp"

namespace app {
namespace {

constexpr float kGlideSeconds = 0.7F;
constexpr float kZoomSeconds = 0.1F;

}  // namespace

ViewerState::ViewerState(const LoadedScene& loaded, const Options& options, scene::Probe ofWorks)
    : gallery(loaded.gallery),
      hall(loaded.hall),
      probe(std::move(ofWorks)),
      frame(loaded.frame),
      visitor{.camera = frame.camera,
              .flying = !gallery.hasHall() || static_cast<float>(frame.camera.eye.y) != scene::kEyeHeight,
              .beyond = frame.beyond},
      controls(options),
      paused(options.paused),
      muted(options.mute || !frame.sound),
      voicesMuted(options.mute),
      ownShift_(options.shift) {
    if (options.tour) tour.emplace(gallery, hall);
}

std::optional<size_t> ViewerState::subject() const {
    if (inspecting) return inspecting->exhibit;
    if (!gallery.hasHall()) return 0;
    return visitor.beyond ? visitor.beyond : gallery.inView(tour ? tour->at(frame.time).camera : visitor.camera);
}

std::optional<scene::Closeness> ViewerState::closeness() const {
    if (frame.filling) return std::nullopt;
    if (!tour) return visitor.closeness(hall, probe);
    const scene::Tour::Moment moment = tour->at(frame.time);
    return scene::Visitor{.camera = moment.camera, .beyond = moment.beyond}.closeness(hall, probe);
}

float ViewerState::hiddenShare() const {
    return showRequirements || showsArranging() || (inspecting && inspecting->showPanel) ? panelShare : 0;
}

void ViewerState::holdLight() {
    constexpr glm::vec4 kRaisedHand{0.7F, 0.6F, -0.2F, 1};
    if (carried) frame.tunings[*carried].light = frame.camera.worldFromView() * kRaisedHand;
}

void ViewerState::toggleLight() {
    if (carried) {
        carried.reset();
    } else if (const auto exhibit = subject()) {
        carried = exhibit;
        holdLight();
    }
}

void ViewerState::goTo(std::optional<size_t> exhibit, float degrees) {
    stopInspecting();
    tour.reset();
    dive = {};
    glideLeft_ = 0;
    const auto [eye, focus] = gallery.viewOf(exhibit);
    visitor.camera.eye = scene::orbit(eye, focus, degrees);
    visitor.camera.lookAt(focus);
    visitor.beyond.reset();
}

void ViewerState::inspect(size_t exhibit) {
    leaveTour();
    inspecting = {exhibit, visitor};
    showRequirements = showList = false;
    if (!gallery.hasHall() || visitor.beyond) return;
    glideFrom_ = visitor.camera;
    glideLeft_ = kGlideSeconds;
    inspectionOf(exhibit).approach(freeAspect());
}

/// A glide out of a dive, or round to the far side, would pass through the work.
void ViewerState::stopInspecting() {
    if (!inspecting) return;
    const scene::Box& box = gallery.exhibits[inspecting->exhibit].box;
    const scene::Visitor before = inspecting->before;
    frame.tunings[inspecting->exhibit].slice.reset();
    inspecting.reset();
    dive = {};
    const glm::vec3 eye = visitor.camera.eye;
    const bool clear =
        box.distanceTo(eye) > 0 && glm::dot(eye - box.centre, before.camera.roundedEye() - box.centre) > 0;
    glideFrom_ = visitor.camera;
    glideLeft_ = clear && visitor.beyond == before.beyond ? kGlideSeconds : 0;
    visitor = before;
    visitor.camera.fov = glideFrom_.fov;
}

void ViewerState::step(int works) {
    const auto count = std::ssize(gallery.exhibits);
    if (count < 2) return;
    const auto from = subject();
    const size_t next = ((from ? static_cast<int>(*from) : works > 0 ? -1 : 0) + works + count) % count;
    const auto before = inspecting;
    goTo(next);
    if (!before) return;
    inspect(next);
    if (inspecting) inspecting->showPanel = before->showPanel;
}

void ViewerState::flyTowards(size_t exhibit, glm::dvec3 point) {
    Controls::freeMouse();
    if (!inspecting) inspecting = {.exhibit = exhibit, .before = visitor, .showPanel = false};
    visitor.flying = true;
    dive.flyTowards(visitor.camera, point);
}

void ViewerState::flyOut() {
    const auto close = closeness();
    const auto exhibit = inspecting ? subject() : close ? std::optional(close->exhibit) : std::nullopt;
    if (!exhibit || gallery.exhibits[*exhibit].hangs()) return;
    leaveTour();
    visitor.flying = true;
    if (inspecting) inspecting->notches = 0;
    dive.flyOut(visitor, close, gallery.exhibits[*exhibit].box, inspectionOf(*exhibit).framingDistance(freeAspect()),
                hall);
}

void ViewerState::toggleArranging() {
    arranging = !showsArranging();
    Controls::freeMouse();
    leaveTour();
    stopInspecting();
    showRequirements = false;
    carried.reset();
}

void ViewerState::startTour(std::span<const scene::Shot> script) {
    stopInspecting();
    tour.emplace(gallery, hall, script.empty() ? gallery.script : script);
    frame.time = 0;
    paused = showRequirements = showList = showHelp = false;
    carried.reset();
}

void ViewerState::leaveTour() {
    if (!tour) return;
    const render::Frame last = shown();
    tour.reset();
    visitor.camera = last.camera;
    visitor.beyond = last.beyond;
    visitor.flying = !gallery.hasHall() || visitor.clearance(hall, probe).value_or(1) < 2 * scene::kBodyRadius;
}

void ViewerState::tell(std::string text) {
    notice = std::move(text);
    noticeSeconds = 4;
}

void ViewerState::complain(std::string text) {
    if (text != notice || noticeSeconds == 0) base::report(text);
    notice = std::move(text);
    noticeSeconds = 8;
}

void ViewerState::frameBesidePanel(float seconds) {
    const float wanted = ownShift_ + hiddenShare() / 2;
    shift_ = std::abs(wanted - shift_) < 0.002F ? wanted : glm::mix(wanted, shift_, std::exp(-seconds / kZoomSeconds));
    frame.camera.shiftLeft(shift_, frame.aspect());
}

void ViewerState::advance(float seconds) {
    if (!paused) frame.time += seconds;
    noticeSeconds = std::max(noticeSeconds - seconds, 0.F);
    glideLeft_ = std::max(glideLeft_ - seconds, 0.F);

    const auto alone = inspecting || !gallery.hasHall() ? subject() : std::nullopt;
    const bool flat = alone && gallery.exhibits[*alone].kind().flat;
    frame.filling = flat && glideLeft_ == 0 ? alone : std::nullopt;
    if (!flat && !tour) {
        Controls::turn(visitor.camera, seconds);
        const scene::Stride stride = padStride.direction != glm::vec3(0) ? padStride : Controls::stride();
        if (stride.direction != glm::vec3(0)) dive.stop();
        visitor.move(stride, seconds, hall, probe);
        dive.advance(visitor, seconds, hall, probe);
    }
    if (!flat && inspecting && inspecting->notches != 0) {
        float& left = inspecting->notches;
        const float now = std::abs(left) < 0.05F ? left : left * (1 - std::exp(-seconds / kZoomSeconds));
        left -= now;
        inspectionOf(inspecting->exhibit).zoom(now);
    }

    frame.beyond = visitor.beyond;
    frame.camera = visitor.camera;
    if (glideLeft_ > 0)
        frame.camera =
            between(glideFrom_, visitor.camera, eased(scene::Shot::Ease::Sine, 1 - glideLeft_ / kGlideSeconds));
    frameBesidePanel(seconds);
    holdLight();
}

}  // namespace app
