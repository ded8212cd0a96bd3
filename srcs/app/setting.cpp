#include "app/setting.hpp"

#include "scene/collection.hpp"
#include "scene/layout.hpp"

namespace app {

Setting::Setting(const Options& options) : gallery(scene::collect(options.paths)) {
    for (const Assignment& assignment : options.assignments) {
        gallery.exhibits[gallery.indexOf(assignment.exhibit)].set(assignment.parameter, assignment.numbers, {});
    }

    std::optional<size_t> chosen;
    if (options.exhibit) chosen = gallery.indexOf(*options.exhibit);
    if (!chosen && gallery.exhibits.size() == 1) chosen = 0;
    if (options.solo) {
        if (!chosen) throw base::UsageError("--solo needs --exhibit NAME, since this gallery has several");
        scene::isolate(gallery, *chosen);
        chosen = 0;
    } else {
        scene::arrange(gallery);
    }
    hall = scene::buildHall(gallery);

    frame = render::Frame::of(gallery);
    frame.size = options.size;
    frame.time = options.time;
    frame.view = options.view;
    frame.camera.fov = options.fov;
    frame.camera.eye = options.eye.value_or(chosen ? gallery.exhibits[*chosen].viewpoint : scene::kEntrance);
    target = options.target.value_or(chosen ? gallery.exhibits[*chosen].focus : glm::vec3(0, 2.1F, -6));
    if (target == frame.camera.eye) {
        if (options.target) throw base::UsageError("--eye and --target must be different points");
        target.z -= 1;
    }
    frame.camera.lookAt(target);
    if (gallery.solo) frame.camera.near *= gallery.exhibits[0].source.bounds / 4;

    if (options.light) {
        if (!chosen) chosen = gallery.inView(frame.camera);
        if (!chosen) throw base::UsageError("--light needs --exhibit NAME, to say whose light it is");
        frame.tunings[*chosen].light = *options.light;
    }
}

}  // namespace app
