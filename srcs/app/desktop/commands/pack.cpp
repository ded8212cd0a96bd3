#include "studio/export/pack.hpp"
#include "app/desktop/commands/commands.hpp"
#include "app/desktop/commands/progress_bar.hpp"
#include "app/desktop/commands/shared_options.hpp"
#include "studio/files/atomic_file.hpp"
#include "studio/import/saved_shows.hpp"
#include "studio/layout/layout.hpp"

namespace app {
namespace {

struct PackOptions {
    studio::Selection selection;
    studio::Overrides overrides;
    std::filesystem::path audio;
    studio::PackOptions pack;
};

int pack(const PackOptions& options) {
    studio::onInterruption("\nshaderpixel: error: interrupted; nothing was written\n");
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
        fmt::print("{}\n", studio::pack(std::move(gallery), options.pack, progressBar()).string());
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
}

}  // namespace app
