#include "app/loading/loaded_scene.hpp"

#include <fmt/format.h>

#include "app/loading/collecting.hpp"
#include "app/loading/effects.hpp"
#include "scene/hall/layout.hpp"

namespace app {

LoadedScene::LoadedScene(const Options& options) : LoadedScene(options, collectAsAsked(options, options.paths)) {
    const std::filesystem::path& sound = options.audio.empty() && !options.listen ? gallery.audio : options.audio;
    if (!sound.empty()) frame.sound = std::make_shared<audio::Track>(audio::loadTrack(sound));
    if (!options.post.empty()) frame.post = loadEffect(options, options.post);
    inputs.insert(sound);
    if (frame.post) inputs.merge(frame.post->exhibits[0].files());
    for (const std::string& warning : gallery.warnings) base::report(warning);
}

LoadedScene::LoadedScene(const Options& options, scene::Gallery collected)
    : gallery(std::move(collected)), inputs(gallery.sources) {
    for (const scene::Exhibit& exhibit : gallery.exhibits) inputs.merge(exhibit.files());
    tuneAsAsked(options, gallery);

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
    for (const scene::Prop& prop : hall.props) inputs.insert(prop.model->files.begin(), prop.model->files.end());

    frame = render::Frame::of(gallery);
    frame.size = options.size;
    frame.time = options.time;
    frame.viewMode = options.view;
    frame.silenced = options.silence;
    frame.tileSide = options.tileSide / 4 * 4;
    placeCamera(options, chosen);

    for (const auto& [name, light] : options.lights) {
        const auto owner = !name.empty() ? gallery.indexOf(name) : chosen ? chosen : gallery.inView(frame.camera);
        if (!owner) throw base::UsageError("--light needs --exhibit NAME, to say whose light it is");
        frame.tunings[*owner].light = light;
    }
    for (const auto& [name, slice] : options.slices) {
        const size_t index = gallery.indexOf(name);
        const glsl::Kind& kind = gallery.exhibits[index].kind();
        if (!kind.collides)
            throw base::UsageError(fmt::format("--slice needs a solid, and {} is a {}", name, kind.name));
        frame.tunings[index].slice = slice;
    }
}

void LoadedScene::placeCamera(const Options& options, std::optional<size_t> chosen) {
    auto [eye, focus] = gallery.viewOf(chosen);
    const bool walkable = chosen && gallery.exhibits[*chosen].walkable();
    if (options.through) {
        if (!walkable) throw base::UsageError("--through needs --exhibit NAME, of a window that defines worldSdf");
        const scene::Box& window = gallery.exhibits[*chosen].box;
        eye = window.toWorld(glm::vec3(-0.5F, 0.2F, -4) * window.halfSize.y);
    }
    frame.camera.fov = options.fov;
    frame.camera.shiftLeft(options.shift, frame.aspect());
    frame.camera.eye = options.eye.value_or(glm::dvec3(eye));
    if (options.through || (walkable && !gallery.hasHall() && frame.camera.eye.z < 0)) frame.beyond = chosen;

    target = options.target.value_or(focus);
    if (target == frame.camera.eye) {
        if (options.target) throw base::UsageError("--eye and --target must be different points");
        target.z -= 1;
    }
    frame.camera.lookAt(target);
    if (!gallery.hasHall()) frame.camera.near *= gallery.exhibits[0].source.bounds / 4;
}

}  // namespace app
