#include "app/visit.hpp"

#include "scene/layout.hpp"

namespace app {

Visit::Visit(const Setting& setting, const Options& options)
    : gallery(setting.gallery),
      hall(setting.hall),
      frame(setting.frame),
      visitor{.camera = frame.camera, .flying = gallery.solo || frame.camera.eye.y != scene::kEyeHeight},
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

void Visit::advance(float seconds) {
    Controls::steer(visitor, seconds, hall);
    frame.camera = visitor.camera;
    if (!paused) frame.time += seconds;
    if (carried) frame.tunings[carried->first].light = frame.camera.worldFromView() * glm::vec4(carried->second, 1);
}

}  // namespace app
