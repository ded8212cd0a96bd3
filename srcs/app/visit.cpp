#include "app/visit.hpp"

namespace app {

Visit::Visit(const Setting& setting, const Options& options)
    : gallery(setting.gallery),
      hall(setting.hall),
      frame(setting.frame),
      visitor{.camera = frame.camera,
              .flying = gallery.solo || frame.camera.eye.y != scene::kEyeHeight,
              .beyond = frame.beyond},
      controls(options),
      paused(options.paused) {}

void Visit::toggleLight() {
    constexpr glm::vec3 kRaisedHand{0.7F, 0.6F, -0.2F};
    const auto exhibit = gallery.solo ? 0 : gallery.inView(visitor.camera);
    if (carried) {
        carried.reset();
    } else if (exhibit) {
        carried = {*exhibit, kRaisedHand};
    }
}

void Visit::goTo(std::optional<size_t> exhibit, float degrees) {
    const auto [eye, focus] = gallery.viewOf(exhibit);
    visitor.camera.eye = scene::orbit(eye, focus, degrees);
    visitor.camera.lookAt(focus);
    visitor.beyond.reset();
}

void Visit::advance(float seconds, const scene::Probe& probe) {
    Controls::turn(visitor.camera, seconds);
    visitor.move(Controls::stride(), seconds, hall, probe);
    frame.beyond = visitor.beyond;
    frame.camera = visitor.camera;
    if (!paused) frame.time += seconds;
    if (carried) frame.tunings[carried->first].light = frame.camera.worldFromView() * glm::vec4(carried->second, 1);
}

}  // namespace app
