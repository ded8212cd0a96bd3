#include "studio/export/pack.hpp"
#include "app/desktop/commands/commands.hpp"
#include "app/desktop/commands/progress_bar.hpp"
#include "app/desktop/commands/shared_options.hpp"
#include "studio/files/atomic_file.hpp"
#include "studio/layout/layout.hpp"

namespace app {
namespace {

struct PackOptions {
    studio::Selection selection;
    studio::Overrides overrides;
    std::filesystem::path output;
    std::filesystem::path audio;
    bool withProgram = false;
};

int pack(const PackOptions& options) {
    studio::onInterruption("\nshaderpixel: error: interrupted; nothing was written\n");
    studio::Gallery gallery = collectAsAsked(options.selection);
    options.overrides.applyTo(gallery);
    if (!options.audio.empty()) gallery.audio = options.audio;
    for (const studio::Exhibit& exhibit : gallery.exhibits) {
        if (!exhibit.error.empty()) throw core::Error::worded(exhibit.error + "\nNothing was packed.");
    }
    studio::Gallery arranged = gallery;
    studio::arrange(arranged);
    for (const std::string& warning : arranged.warnings) core::report(warning);
    fmt::print("{}\n", studio::pack(gallery, options.output, options.withProgram, progressBar()).string());
    return 0;
}

}  // namespace

void declarePack(Command& command) {
    PackOptions& options = command.runs<PackOptions>(pack);
    declareSelection(command, options.selection);
    declareOverrides(command, options.overrides);
    command.text("-o,--output", "FOLDER", "A new or empty one", options.output);
    command.required();
    command.text("--audio", "FILE", "The sound that the works hear", options.audio);
    command.flag("--with-program", "Add the program's bundle, and a launcher", options.withProgram);
}

}  // namespace app
