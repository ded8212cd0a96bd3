#include "studio/export/pack.hpp"
#include "app/desktop/commands/commands.hpp"
#include "app/desktop/commands/progress_bar.hpp"
#include "app/desktop/commands/shared_options.hpp"
#include "app/desktop/graphics.hpp"
#include "studio/files/atomic_file.hpp"
#include "studio/import/saved_shows.hpp"
#include "studio/layout/layout.hpp"
#include "studio/media/track_file.hpp"
#include "studio/site/site.hpp"

namespace app {
namespace {

struct PackOptions {
    studio::Selection selection;
    studio::Overrides overrides;
    std::filesystem::path audio;
    studio::PackOptions pack;
    bool web = false;
    std::string url;
};

std::filesystem::path packSite(studio::Gallery gallery, const PackOptions& options) {
    studio::LoadedShow loaded({}, {}, std::move(gallery));
    if (!loaded.gallery.audio.empty())
        loaded.frame.sound = std::make_shared<show::Track>(studio::loadTrack(loaded.gallery.audio));
    studio::AtomicFolder folder(options.pack.output);
    const auto all = std::views::iota(size_t{0}, loaded.show.exhibits.size());
    const auto verdicts = tryAll(options.pack.trial, loaded, {all.begin(), all.end()}, true);
    for (const auto& [index, verdict] : verdicts) {
        if (!verdict.error.empty()) throw core::Error::worded(verdict.error);
    }
    writeSite(loaded, options.url, folder, progressBar());
    const Graphics graphics;
    writeSitePictures(loaded, verdicts, folder, progressBar());
    folder.publish();
    return options.pack.output / "index.html";
}

int pack(const PackOptions& options) {
    studio::onInterruption("\nshaderpixel: error: interrupted; nothing was written\n");
    if (options.web) studio::requireWebPlayer();
    if (options.pack.trial.noOptimiser) gl::stopOptimiser();
    studio::Gallery gallery = collectAsAsked(options.selection);
    options.overrides.applyTo(gallery);
    if (!options.audio.empty()) gallery.audio = studio::pathOnDisk(options.audio);
    studio::noteSavedShows(gallery);
    try {
        for (const studio::Exhibit& exhibit : gallery.exhibits) {
            if (!exhibit.error.empty()) throw core::Error::worded(exhibit.error);
        }
        studio::Gallery arranged = gallery;
        studio::arrange(arranged);
        std::ranges::for_each(arranged.warnings, core::report);
        const std::filesystem::path opener = options.web
                                                 ? packSite(std::move(gallery), options)
                                                 : studio::pack(std::move(gallery), options.pack, progressBar());
        fmt::print("{}\n", opener.string());
    } catch (const core::Error& fault) {
        throw core::Error::worded(fault.what() + std::string("\nNothing was packed."));
    }
    return 0;
}

}  // namespace

void declarePack(Command& command) {
    PackOptions& options = command.runs<PackOptions>(pack);
    declareSelection(command, options.selection);
    declareOverrides(command, options.overrides);
    declareTrialLimits(command, options.pack.trial);
    command.text("-o,--output", "FOLDER", "A new or empty one", options.pack.output);
    command.required();
    command.text("--audio", "FILE", "The sound that the works hear", options.audio);
    command.flag("--with-program", "Add the program's bundle, and a launcher", options.pack.withProgram);
    command.flag("--web", "A static site, in which a browser walks the show", options.web);
    command.excludes("--with-program");
    command.text("--url", "URL", "Where that site will be, for the picture in a link's preview", options.url);
    command.needs("--web");
}

}  // namespace app
