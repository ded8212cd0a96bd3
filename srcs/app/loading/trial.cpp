#include "app/loading/trial.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <csignal>
#include <cstring>
#include <nlohmann/json.hpp>
#include <thread>

#include "gl/context.hpp"

namespace app {

Trial::Trial(const Options& options, const scene::Exhibit& work, const scene::Tuning& tuning, double time)
    : file_(work.file), limit_(options.timeLimit), optimised_(!options.noOptimiser) {
    words_ = {options.arguments[0], "try", fmt::format("--entry={}", work.origin.entry), fmt::format("--time={}", time),
              fmt::format("--time-limit={}", limit_)};
    if (options.solo) words_.emplace_back("--solo");
    words_.push_back(fmt::format("--as={}", work.kind().name));
    if (!work.source.distance.empty()) words_.push_back("--distance=" + work.source.distance);
    if (work.edited) words_.emplace_back("--edited");
    for (const glsl::Parameter& parameter : work.source.parameters) {
        const auto value = tuning.values.find(parameter.name);
        if (value == tuning.values.end() || value->second == parameter.initial) continue;
        const std::span numbers(&value->second.x, parameter.components());
        words_.push_back(fmt::format("--set=work.{}={}", parameter.name, fmt::join(numbers, ",")));
    }
    words_.insert(words_.end(), {"--", work.origin.file.string()});
    start();
}

void Trial::start() {
    std::vector<std::string> words = words_;
    if (!optimised_) words.insert(words.begin() + 2, "--no-optimiser");
    child_.reset();
    try {
        child_ = std::make_unique<base::Process>(words, base::Process::Options{.program = base::ownProgram(words[0])});
    } catch (const base::Error& cause) {
        unstarted_ = cause.what();
    }
    started_ = std::chrono::steady_clock::now();
}

std::optional<Verdict> Trial::poll() {
    if (!child_) return Verdict{unstarted_};
    const base::Process::Result* result = child_->poll();
    if (result != nullptr && result->status != 128 + SIGALRM) return verdictOf(*result);
    if (result == nullptr && std::chrono::steady_clock::now() - started_ < std::chrono::duration<double>(limit_))
        return std::nullopt;

    child_->signal(SIGKILL);
    if (child_->wait().out.starts_with("llvmpipe") && optimised_) {
        optimised_ = false;
        retrying_ = true;
        start();
        return std::nullopt;
    }
    return Verdict{fault(
        fmt::format("the driver did not finish compiling and drawing it in {} s; --time-limit allows more", limit_))};
}

/// The child prints its driver's name, and then the verdict as JSON.
Verdict Trial::verdictOf(const base::Process::Result& result) const {
    if (result.status > 128) {
        return {fault(fmt::format("it crashed the OpenGL driver or its loader ({})", strsignal(result.status - 128)))};
    }
    const std::string message = result.err.substr(0, result.err.find_last_not_of('\n') + 1);
    if (result.out.empty()) {  // it had no OpenGL, which is no work's fault
        const std::string silent =
            fault(fmt::format("its trial could not start, and ended with status {}", result.status));
        return {.error = message.empty() ? silent : message, .untried = true};
    }
    const auto report = nlohmann::json::parse(result.out.substr(result.out.find('\n') + 1), nullptr, false);
    if (!report.is_object()) return {fault("the OpenGL driver gave up on it: " + message)};

    Verdict verdict{report["error"], report["warnings"]};
    if (retrying_ && verdict.error.empty()) {
        verdict.passesUnoptimised = true;
        verdict.error =
            fault("llvmpipe's optimiser is stuck on it; see it with --solo, or start the gallery with --no-optimiser");
    }
    return verdict;
}

Verdict Trial::wait() {
    for (;;) {
        const std::optional<Verdict> verdict = poll();
        if (verdict && verdict->untried) throw base::Error::worded(verdict->error);
        if (verdict) return *verdict;
        std::this_thread::sleep_for(std::chrono::milliseconds(3));
    }
}

void admit(render::Renderer& renderer, size_t exhibit, const Verdict& verdict, double time) {
    for (const std::string& warning : verdict.warnings) base::report(warning);
    if (!verdict.error.empty()) renderer.fail(exhibit, verdict.error);
    renderer.prepare(exhibit, time);
}

int reportFailures(const render::Renderer& renderer) {
    int status = 0;
    for (const render::Work& work : renderer.works().all()) {
        if (work.status() != render::Status::Failed) continue;
        base::report(work.error());
        status = 1;
    }
    return status;
}

std::map<size_t, Verdict> tryAll(Options options, const LoadedScene& loaded, const std::set<size_t>& exhibits,
                                 bool mayStopOptimiser) {
    std::map<size_t, Verdict> verdicts;
    for (const size_t index : exhibits) {
        const scene::Exhibit& exhibit = loaded.gallery.exhibits[index];
        Verdict& verdict = verdicts[index];
        if (exhibit.builtIn() || !exhibit.hasCode() || !exhibit.error.empty()) continue;
        verdict = Trial(options, exhibit, loaded.frame.tunings[index], options.time).wait();
        if (!verdict.passesUnoptimised || !mayStopOptimiser) continue;
        verdict.error.clear();
        verdict.warnings.push_back(
            base::describe({exhibit.file}, "warning",
                           "llvmpipe's optimiser is stuck on it, and is switched off; --no-optimiser saves the wait"));
        options.noOptimiser = true;
        gl::stopOptimiser();
    }
    return verdicts;
}

}  // namespace app
