#include "studio/trial/trial.hpp"

#include <csignal>
#include <cstring>
#include <nlohmann/json.hpp>
#include <thread>

namespace studio {

Trial::Trial(const TrialOptions& options, const Exhibit& work, const show::Tuning& tuning, double time, bool alone,
             Extra extra)
    : file_(work.file), limit_(options.timeLimit), optimised_(!options.noOptimiser) {
    words_ = {options.program, "try", fmt::format("--entry={}", work.origin.entry), fmt::format("--time={}", time),
              fmt::format("--time-limit={}", limit_)};
    if (extra != Extra::Nothing) words_.emplace_back(extra == Extra::Dive ? "--dive" : "--moving-frame");
    if (alone) words_.emplace_back("--solo");
    words_.push_back(fmt::format("--as={}", work.kind().name));
    if (!work.source.distance.empty()) words_.push_back("--distance=" + work.source.distance);
    if (work.edited) words_.emplace_back("--edited");
    for (const show::Parameter& parameter : work.source.parameters) {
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
        child_ = std::make_unique<Process>(words, Process::Options{.program = ownProgram(words[0])});
    } catch (const core::Error& cause) {
        unstarted_ = cause.what();
    }
    started_ = std::chrono::steady_clock::now();
}

std::optional<Verdict> Trial::poll() {
    if (!child_) return Verdict{unstarted_};
    const Process::Result* result = child_->poll();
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
Verdict Trial::verdictOf(const Process::Result& result) const {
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

    Verdict verdict{report["error"], report["warnings"], report["cutLoops"]};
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
        if (verdict && verdict->untried) throw core::Error::worded(verdict->error);
        if (verdict) return *verdict;
        std::this_thread::sleep_for(std::chrono::milliseconds(3));
    }
}

}  // namespace studio
