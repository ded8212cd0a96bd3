// The child's side of a trial.
#include <unistd.h>

#include <nlohmann/json.hpp>

#include "app/desktop/commands/commands.hpp"
#include "app/desktop/commands/shared_options.hpp"
#include "app/desktop/graphics.hpp"
#include "gl/caps.hpp"
#include "player/frame/dynamic_resolution.hpp"
#include "player/frame/renderer.hpp"
#include "player/sound/sound_pass.hpp"
#include "studio/glsl/adapt/adaptation.hpp"
#include "studio/glsl/dialects/input_warnings.hpp"
#include "studio/import/collection.hpp"
#include "studio/layout/layout.hpp"
#include "studio/layout/staging.hpp"
#include "studio/trial/try_out.hpp"

namespace app {
namespace {

struct TryOptions {
    studio::ShowOptions show;
    size_t entry = 0;  ///< which of its file's works is on trial
    bool edited = false;
    bool dive = false;
    bool movingFrame = false;
};

studio::Gallery galleryOfOne(const TryOptions& options) {
    studio::Gallery gallery;
    studio::Exhibit& exhibit =
        gallery.exhibits.emplace_back(studio::readAgain({options.show.selection.paths.at(0), options.entry}));
    if (!exhibit.error.empty()) throw core::Error::worded(exhibit.error);
    exhibit.source.distance = options.show.selection.distance;
    if (options.show.selection.kinds.contains(""))
        glsl::become(exhibit.source, *options.show.selection.kinds.at(""), {exhibit.file});
    exhibit.hints = {};
    exhibit.edited = options.edited;
    for (const studio::Assignment& assignment : options.show.overrides.assignments)
        exhibit.set(assignment.parameter, assignment.numbers, {});
    if (options.show.view.solo) {
        studio::isolate(gallery, 0);
    } else {
        studio::arrange(gallery);
    }
    return gallery;
}

/// The furniture gives the work's spotlight something to fall on. The parent compiles the rooms' programs itself.
show::Show withFurniture(const studio::Gallery& gallery) {
    show::Show show = stage(gallery);
    std::erase_if(show.hall.props, std::mem_fn(&show::Prop::isBuilding));
    return show;
}

/// Upscaling has another program once it has a history, so two frames are drawn.
void drawMovingFrames(player::Renderer& renderer, const show::Exhibit& exhibit, player::Frame frame) {
    frame.size = {120, 68};
    frame.quality = player::DynamicResolution({}, gl::caps().software).quality();
    frame.camera.eye = exhibit.viewpoint;
    frame.camera.lookAt(exhibit.focus);
    for (int count = 0; count < 2; ++count) renderer.draw(frame);
}

void attempt(const TryOptions& options, studio::Verdict& verdict) {
    std::vector<std::string>& warnings = verdict.warnings;
    const studio::Gallery gallery = galleryOfOne(options);
    const show::ExhibitSource& source = gallery.exhibits[0].source;
    warnings = source.warnings;
    std::ranges::move(glsl::warningsAbout(source), std::back_inserter(warnings));

    const show::Show show = options.movingFrame ? withFurniture(gallery) : stageWorks(gallery);
    player::Renderer renderer(show);
    player::Work& work = renderer.work(0);
    player::Frame frame = player::Frame::of(show);
    frame.time = options.show.view.time;
    frame.quality = player::kStill;
    work.follow(frame);
    if (!work.exhibit().trusted) std::ranges::move(studio::tryOut(work), std::back_inserter(warnings));
    if (const auto warning = work.soundPass() != nullptr ? work.soundPass()->tryOut() : std::nullopt)
        warnings.push_back(*warning);
    renderer.prepare(0, options.show.view.time, options.dive);
    verdict.cutLoops = renderer.work(0).hasCutLoops();
    if (renderer.work(0).status() == player::Status::Failed) throw core::Error::worded(renderer.work(0).error());
    if (options.movingFrame) drawMovingFrames(renderer, show.exhibits[0], frame);
}

int tryOne(const TryOptions& options) {
    alarm(static_cast<unsigned>(options.show.trial.timeLimit) + 2);  // in case the parent is gone, and cannot end it

    const Graphics graphics;
    fmt::print("{}\n", gl::caps().renderer);
    std::fflush(stdout);

    studio::Verdict verdict;
    try {
        attempt(options, verdict);
    } catch (const core::Error& fault) {
        verdict.error = fault.what();
    }
    const nlohmann::json report{
        {"error", verdict.error}, {"warnings", verdict.warnings}, {"cutLoops", verdict.cutLoops}};
    fmt::print("{}\n", report.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
    return 0;
}

}  // namespace

void declareTry(Command& command) {
    TryOptions& options = command.runs<TryOptions>(tryOne);
    declareTrial(command, options.show, "");
    command.flag("--solo", "", options.show.view.solo);
    command.flag("--dive", "", options.dive);
    command.flag("--moving-frame", "", options.movingFrame);
    command.flag("--edited", "", options.edited);
    command.number("--entry", "N", "", options.entry, 0, 1e9);
}

}  // namespace app
