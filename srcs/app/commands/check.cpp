#include <fmt/format.h>

#include "app/commands/commands.hpp"
#include "app/loading/trial.hpp"
#include "glsl/adapt/adaptation.hpp"

namespace app {

int check(const Options& options) {
    const LoadedScene loaded(options);
    int status = 0;
    for (size_t i = 0; i < loaded.gallery.exhibits.size(); ++i) {
        const scene::Exhibit& exhibit = loaded.gallery.exhibits[i];
        if (options.exhibit && options.exhibit != exhibit.name) continue;
        const Verdict verdict = exhibit.error.empty() && exhibit.hasCode()
                                    ? Trial(options, exhibit, loaded.frame.tunings[i], options.time).wait()
                                    : Verdict{exhibit.error};
        for (const std::string& warning : verdict.warnings) base::report(warning);
        if (verdict.error.empty() || (verdict.passesUnoptimised && options.solo)) {
            fmt::print("{}: ok\n", exhibit.name);
            for (const auto& [kind, function] :
                 exhibit.kind().flat ? glsl::alternativesTo(exhibit.source) : std::vector<glsl::Alternative>())
                fmt::print("{0}: this canvas could also be a {1}, of its function {2}: --as {1}\n", exhibit.name,
                           kind->name, function);
            std::fflush(stdout);
        } else {
            base::report(verdict.error);
            status = 1;
        }
    }
    return status;
}

}  // namespace app
