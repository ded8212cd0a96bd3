// A work's trial: a child process compiles and draws it first, so that no shader can hang or crash this one. That also
// leaves the compiled code in the driver's disk cache.
#pragma once

#include "studio/files/process.hpp"
#include "studio/import/exhibit.hpp"

namespace studio {

struct Verdict {
    std::string error{};  ///< empty if it passed
    std::vector<std::string> warnings{};
    bool cutLoops = false;           ///< it draws, but wrongly, since llvmpipe cuts its loops short
    bool passesUnoptimised = false;  ///< only llvmpipe's optimiser is stuck on it
    bool untried = false;            ///< no trial can run at all, so a command that waits for one ends
};

struct TrialOptions {
    std::string program;    ///< this program's own first argument, by which the child is started
    double timeLimit = 20;  ///< seconds for one work
    bool noOptimiser = false;
};

class Trial {
public:
    /// What the child also compiles, to leave it in the driver's cache.
    enum class Extra : uint8_t {
        Nothing,
        MovingFrame,  ///< the engine's passes round the work, such as temporal upscaling
        Dive,         ///< the programs of the work's deep dive
    };

    /// A work that is `alone` is tried as --solo draws it.
    Trial(const TrialOptions& options, const Exhibit& work, const show::Tuning& tuning, double time, bool alone,
          Extra extra = Extra::Nothing);

    /// The verdict, or nothing while the child still runs.
    std::optional<Verdict> poll();
    Verdict wait();

private:
    void start();
    std::string fault(const std::string& message) const { return core::describe({file_}, "error", message); }
    Verdict verdictOf(const Process::Result& result) const;

    std::vector<std::string> words_;
    std::filesystem::path file_;
    std::string unstarted_;  // why there is no child
    double limit_;
    bool optimised_;
    bool retrying_ = false;
    std::unique_ptr<Process> child_;
    std::chrono::steady_clock::time_point started_;
};

}  // namespace studio
