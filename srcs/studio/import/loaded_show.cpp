#include "studio/import/loaded_show.hpp"

#include "player/works/loop_counter.hpp"
#include "studio/import/effects.hpp"
#include "studio/layout/layout.hpp"
#include "studio/layout/staging.hpp"
#include "studio/media/track_file.hpp"

namespace studio {
namespace {

/// The place nearest to the middle of the entrance's room, on the way there, that no work takes.
glm::vec3 amidFirstRoom(const show::Show& show) {
    constexpr int kSteps = 20;
    const glm::vec3 middle = show.centreOf(show.roomOf(show.entrance)) + show.entrance.y * core::kUp;
    for (int step = 0; step < kSteps && show.museumRooms() > 0; ++step) {
        const glm::vec3 place = glm::mix(middle, show.entrance, static_cast<float>(step) / kSteps);
        const auto takes = [&](const show::Exhibit& work) {
            return work.footprint().overlaps(core::Aabb::around(place, glm::vec3(0.3F)));
        };
        if (std::ranges::none_of(show.exhibits, takes)) return place;
    }
    return show.entrance;
}

}  // namespace

LoadedShow::LoadedShow(const ShowOptions& options)
    : LoadedShow(options.overrides, options.view, collectAsAsked(options.selection)) {
    const std::filesystem::path sound =
        options.audio.empty() && !options.listen ? gallery.audio : pathOnDisk(options.audio);
    if (!sound.empty()) frame.sound = std::make_shared<show::Track>(loadTrack(sound));
    inputs.insert(sound);
    if (!options.post.empty()) {
        const Gallery ofEffect = readEffect(options.post);
        const Exhibit& canvas = effect.emplace(ofEffect.exhibits[0]);
        const Verdict verdict = Trial(options.trial, canvas, canvas.tuning, frame.time, true).wait();
        if (!verdict.error.empty()) throw core::Error::worded(verdict.error);
        if (verdict.cutLoops) throw core::Error({canvas.file}, player::kLoopsCutShort);
        frame.post = std::make_shared<show::Show>(stage(ofEffect));
        inputs.merge(canvas.files());
    }
    if (!options.quiet) std::ranges::for_each(gallery.warnings, core::report);
}

LoadedShow::LoadedShow(const Overrides& overrides, const ViewOptions& options, Gallery collected)
    : gallery(std::move(collected)), inputs(gallery.sources) {
    for (const Exhibit& exhibit : gallery.exhibits) inputs.merge(exhibit.files());
    overrides.applyTo(gallery);

    std::optional<size_t> chosen;
    if (options.exhibit) chosen = gallery.indexOf(*options.exhibit);
    if (!chosen && gallery.exhibits.size() == 1) chosen = 0;
    if (options.solo) {
        if (!chosen) throw core::UsageError("--solo needs --exhibit NAME, since this gallery has several");
        isolate(gallery, *chosen);
        chosen = 0;
    } else {
        arrange(gallery);
    }
    show = stage(gallery);
    for (const show::Prop& prop : show.hall.props) inputs.merge(prop.model->filesNamed());

    frame = player::Frame::of(show);
    frame.size = options.size;
    frame.time = options.time;
    frame.viewMode = options.mode;
    frame.silenced = options.silence;
    placeCamera(options, chosen);

    for (const auto& [name, light] : options.lights) {
        const auto owner = !name.empty() ? gallery.indexOf(name) : chosen ? chosen : show.inView(frame.camera);
        if (!owner) throw core::UsageError("--light needs --exhibit NAME, to say whose light it is");
        frame.tunings[*owner].light = light;
    }
    for (const auto& [name, slice] : options.slices) {
        const size_t index = gallery.indexOf(name);
        const show::Kind& kind = gallery.exhibits[index].kind();
        if (!kind.allowsSlice)
            throw core::UsageError(fmt::format("--slice needs a solid, and {} is a {}", name, kind.name));
        frame.tunings[index].slice = slice;
    }
}

void LoadedShow::placeCamera(const ViewOptions& options, std::optional<size_t> chosen) {
    auto [eye, focus] = show.viewOf(chosen);
    if (options.panorama && !chosen) eye = amidFirstRoom(show);
    const bool walkable = chosen && gallery.exhibits[*chosen].walkable();
    if (options.through) {
        if (!walkable) throw core::UsageError("--through needs --exhibit NAME, of a window that defines worldSdf");
        eye = gallery.exhibits[*chosen].placeBeyond();
    }
    frame.camera.fov = options.fov;
    frame.camera.shiftLeft(options.shift, frame.aspect());
    frame.camera.eye = options.eye.value_or(glm::dvec3(eye));

    target = options.target.value_or(focus);
    if (target == frame.camera.eye) {
        if (options.target) throw core::UsageError("--eye and --target must be different points");
        target.z -= 1;
    }
    show.aim(frame.camera, target, chosen, options.through);
}

}  // namespace studio
