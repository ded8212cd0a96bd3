// A work's trial: a child process compiles and draws it first, so that no shader can hang or crash this one. That also
// leaves the compiled code in the driver's disk cache.
#pragma once

#include <chrono>

#include "app/loading/loaded_scene.hpp"
#include "base/process.hpp"
#include "render/renderer.hpp"

namespace app {

struct Verdict {
    std::string error;  ///< empty if it passed
    std::vector<std::string> warnings{};
    bool passesUnoptimised = false;  ///< only llvmpipe's optimiser is stuck on it
    bool untried = false;            ///< no trial can run at all, so a command that waits for one ends
};

class Trial {
public:
    Trial(const Options& options, const scene::Exhibit& work, const scene::Tuning& tuning, double time);

    /// Nothing while it still runs.
    std::optional<Verdict> poll();
    Verdict wait();

private:
    void start();
    std::string fault(const std::string& message) const { return base::describe({file_}, "error", message); }
    Verdict verdictOf(const base::Process::Result& result) const;

    std::vector<std::string> words_;
    std::filesystem::path file_;
    std::string unstarted_;  // why there is no child
    double limit_;
    bool optimised_;
    bool retrying_ = false;
    std::unique_ptr<base::Process> child_;
    std::chrono::steady_clock::time_point started_;
};

/// Prints the warnings, and makes the work ready or failed by it.
void admit(render::Renderer& renderer, size_t exhibit, const Verdict& verdict, double time);

/// Prints the error of each work that has failed, and returns the exit status that they call for.
int reportFailures(const render::Renderer& renderer);

/// Tries the users' works among these, one after another. Where `mayStopOptimiser` and one of them needs it, the
/// optimiser is switched off, so no OpenGL context may exist yet.
std::map<size_t, Verdict> tryAll(Options options, const LoadedScene& loaded, const std::set<size_t>& exhibits,
                                 bool mayStopOptimiser);

}  // namespace app
