// The child's side of a trial.
#include <fmt/format.h>
#include <unistd.h>

#include <nlohmann/json.hpp>

#include "app/commands/commands.hpp"
#include "gl/context.hpp"
#include "glsl/adapt/adaptation.hpp"
#include "glsl/dialects/input_warnings.hpp"
#include "render/canvas/sound_pass.hpp"
#include "render/renderer.hpp"
#include "scene/files/collection.hpp"
#include "scene/hall/layout.hpp"

#include <algorithm>

namespace app {
namespace {

scene::Gallery galleryOfOne(const Options& options) {
    scene::Gallery gallery;
    scene::Exhibit& exhibit = gallery.exhibits.emplace_back(scene::readAgain({options.paths.at(0), options.entry}));
    if (!exhibit.error.empty()) throw base::Error::worded(exhibit.error);
    exhibit.source.distance = options.distance;
    if (options.kinds.contains("")) glsl::become(exhibit.source, *options.kinds.at(""), {exhibit.file});
    exhibit.hints = {};
    exhibit.edited = options.edited;
    for (const Assignment& assignment : options.assignments) exhibit.set(assignment.parameter, assignment.numbers, {});
    if (options.solo) {
        scene::isolate(gallery, 0);
    } else {
        scene::arrange(gallery);
    }
    return gallery;
}

void attempt(const Options& options, std::vector<std::string>& warnings) {
    const scene::Gallery gallery = galleryOfOne(options);
    const glsl::ExhibitSource& source = gallery.exhibits[0].source;
    warnings = source.warnings;
    std::ranges::move(glsl::warningsAbout(source), std::back_inserter(warnings));

    const scene::Hall noHall;
    render::Renderer renderer(gallery, noHall);
    render::Work& work = renderer.work(0);
    render::Frame frame = render::Frame::of(gallery);
    frame.time = options.time;
    frame.samples = 1;
    work.follow(frame);
    if (!work.exhibit().builtIn()) std::ranges::move(work.tryOut(), std::back_inserter(warnings));
    if (const auto warning = work.voice() != nullptr ? work.voice()->tryOut() : std::nullopt)
        warnings.push_back(*warning);
    renderer.prepare(0, options.time);
    if (renderer.work(0).status() == render::Status::Failed) throw base::Error::worded(renderer.work(0).error());
}

}  // namespace

int tryOne(const Options& options) {
    alarm(static_cast<unsigned>(options.timeLimit) + 2);  // in case the parent is gone, and cannot end it
    const gl::Context context;
    fmt::print("{}\n", gl::rendererName());
    std::fflush(stdout);

    std::string error;
    std::vector<std::string> warnings;
    try {
        attempt(options, warnings);
    } catch (const base::Error& fault) {
        error = fault.what();
    }
    const nlohmann::json report{{"error", error}, {"warnings", warnings}};
    fmt::print("{}\n", report.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
    return 0;
}

}  // namespace app
