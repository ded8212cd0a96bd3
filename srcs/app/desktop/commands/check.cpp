#include "app/desktop/commands/commands.hpp"
#include "app/desktop/commands/driver_check.hpp"
#include "app/desktop/commands/shared_options.hpp"
#include "player/works/loop_counter.hpp"
#include "studio/glsl/adapt/adaptation.hpp"

namespace app {
namespace {

struct CheckOptions {
    studio::ShowOptions show;
    bool driver = false;
};

int check(const studio::ShowOptions& options) {
    const studio::LoadedShow loaded(options);
    int status = 0;
    for (size_t i = 0; i < loaded.gallery.exhibits.size(); ++i) {
        const studio::Exhibit& exhibit = loaded.gallery.exhibits[i];
        if (options.view.exhibit && !studio::isSameName(*options.view.exhibit, exhibit.name)) continue;
        const studio::Verdict verdict =
            exhibit.error.empty() && exhibit.hasCode()
                ? studio::Trial(options.trial, exhibit, loaded.frame.tunings[i], options.view.time, options.view.solo)
                      .wait()
                : studio::Verdict{exhibit.error};
        for (const std::string& warning : verdict.warnings) core::report(warning);
        if (verdict.cutLoops) core::warn({exhibit.file}, player::kLoopsCutShort);
        if (verdict.error.empty() || (verdict.passesUnoptimised && options.view.solo)) {
            fmt::print("{}: ok\n", exhibit.name);
            for (const auto& [kind, function] :
                 exhibit.kind().flat ? glsl::alternativesTo(exhibit.source) : std::vector<glsl::Alternative>())
                fmt::print("{0}: this canvas could also be a {1}, of its function {2}: --as {1}\n", exhibit.name,
                           kind->name, function);
            std::fflush(stdout);
        } else {
            core::report(verdict.error);
            status = 1;
        }
    }
    return status;
}

}  // namespace

void declareCheck(Command& command) {
    auto& [options, driver] = command.runs<CheckOptions>(
        [](const CheckOptions& given) { return given.driver ? checkDriver() : check(given.show); });
    declareTrial(command, options, "Only that one");
    command.flag("--solo", "As --solo draws it", options.view.solo);
    command.flag("--driver", "Check this machine's graphics driver instead, and print a report", driver);
    command.beforeRunning([&show = options, &wanted = driver] {
        if (wanted && !show.selection.paths.empty()) throw core::UsageError("--driver takes no files");
    });
}

}  // namespace app
