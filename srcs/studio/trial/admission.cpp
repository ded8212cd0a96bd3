#include "studio/trial/admission.hpp"

#include "gl/context/context.hpp"

namespace studio {

void admit(player::Renderer& renderer, size_t exhibit, const Verdict& verdict, double time) {
    for (const std::string& warning : verdict.warnings) core::report(warning);
    if (!verdict.error.empty()) renderer.fail(exhibit, verdict.error);
    renderer.prepare(exhibit, time);
}

bool reportFailures(const player::Renderer& renderer) {
    bool any = false;
    for (const player::Work& work : renderer.works().all()) {
        if (work.status() != player::Status::Failed) continue;
        core::report(work.error());
        any = true;
    }
    return any;
}

std::map<size_t, Verdict> tryAll(TrialOptions options, const LoadedShow& loaded, const std::set<size_t>& exhibits,
                                 bool mayStopOptimiser) {
    std::map<size_t, Verdict> verdicts;
    for (const size_t index : exhibits) {
        const Exhibit& exhibit = loaded.gallery.exhibits[index];
        Verdict& verdict = verdicts[index];
        if (exhibit.builtIn() || !exhibit.hasCode() || !exhibit.error.empty()) continue;
        verdict =
            Trial(options, exhibit, loaded.frame.tunings[index], loaded.frame.time, loaded.show.soloWork().has_value())
                .wait();
        if (!verdict.passesUnoptimised || !mayStopOptimiser) continue;
        verdict.error.clear();
        verdict.warnings.push_back(
            core::describe({exhibit.file}, "warning",
                           "llvmpipe's optimiser is stuck on it, and is switched off; --no-optimiser saves the wait"));
        options.noOptimiser = true;
        gl::stopOptimiser();
    }
    return verdicts;
}

}  // namespace studio
