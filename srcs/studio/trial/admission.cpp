#include "studio/trial/admission.hpp"

#include "gl/context/context.hpp"

namespace studio {

namespace {

void heed(player::Renderer& renderer, size_t exhibit, const Verdict& verdict) {
    for (const std::string& warning : verdict.warnings) core::report(warning);
    if (!verdict.error.empty()) renderer.fail(exhibit, verdict.error);
    renderer.work(exhibit).noteLoops(verdict.cutLoops);
}

}  // namespace

void admit(player::Renderer& renderer, size_t exhibit, const Verdict& verdict, double time) {
    heed(renderer, exhibit, verdict);
    renderer.prepare(exhibit, time);
}

WorkingSet::WorkingSet(player::Renderer& renderer, const std::map<size_t, Verdict>& verdicts, double time)
    : renderer_(renderer), time_(time) {
    for (const auto& [exhibit, verdict] : verdicts) heed(renderer, exhibit, verdict);
}

std::vector<std::string> WorkingSet::require(const std::set<size_t>& works) {
    constexpr size_t kMostIdle = 8;
    std::erase_if(ready_, [&](size_t index) { return works.contains(index); });
    for (; ready_.size() > kMostIdle; ready_.pop_front()) renderer_.release(ready_.front());
    std::vector<std::string> errors;
    for (const size_t index : works) {
        ready_.push_back(index);
        if (renderer_.work(index).status() != player::Status::Pending) continue;
        renderer_.prepare(index, time_);
        if (renderer_.work(index).status() == player::Status::Failed) errors.push_back(renderer_.work(index).error());
    }
    return errors;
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
