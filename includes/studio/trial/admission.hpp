// Lets a show's works into the renderer, by the verdicts of their trials.
#pragma once

#include "player/frame/renderer.hpp"
#include "studio/import/loaded_show.hpp"

namespace studio {

/// Prints the warnings, and makes the work ready or failed by the verdict.
void admit(player::Renderer& renderer, size_t exhibit, const Verdict& verdict, double time);

/// Keeps the works ready that a film's present frame needs, and releases those that it has not needed for longest. So a
/// tour's memory does not grow with its gallery.
class WorkingSet {
public:
    /// Prints the warnings, and fails the works whose trials have failed.
    WorkingSet(player::Renderer& renderer, const std::map<size_t, Verdict>& verdicts, double time);

    /// Returns the errors of those that cannot be made ready.
    std::vector<std::string> require(const std::set<size_t>& works);

private:
    player::Renderer& renderer_;
    double time_;
    std::deque<size_t> ready_;  // the latest needed come last
};

/// Prints the error of each work that has failed, and returns whether there is any.
bool reportFailures(const player::Renderer& renderer);

/// Tries the users' works among these, one after another. Where `mayStopOptimiser` and one of them needs it, the
/// optimiser is switched off, so no OpenGL context may exist yet.
std::map<size_t, Verdict> tryAll(TrialOptions options, const LoadedShow& loaded, const std::set<size_t>& exhibits,
                                 bool mayStopOptimiser);

}  // namespace studio
