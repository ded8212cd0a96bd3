// Keeps the works around the visitor ready without stalling the window, and lets go of those far behind.
#pragma once

#include "player/frame/renderer.hpp"
#include "studio/import/loaded_show.hpp"

namespace app {

class ExhibitStreamer {
public:
    /// `arguments` start the program again.
    ExhibitStreamer(const studio::TrialOptions& options, std::vector<std::string> arguments,
                    const studio::LoadedShow& loaded)
        : options_(options), arguments_(std::move(arguments)), gallery_(loaded.gallery), show_(loaded.show) {}

    /// Call it once a frame. It takes the nearest works first.
    void update(player::Renderer& renderer, const player::Frame& frame);

    /// Ends the running trials, when the gallery is about to change.
    void cancel() {
        trials_.clear();
        dives_.clear();
    }

    /// The title of a work that is being prepared, or nothing.
    std::string busyWith() const { return trials_.empty() ? "" : gallery_.exhibits[trials_.begin()->first].title; }

private:
    std::optional<size_t> next(player::Renderer& renderer, const player::Frame& frame);
    studio::Trial::Extra extraFor(const show::Exhibit& work);
    void compileDives(const player::Renderer& renderer, const player::Frame& frame);
    void conclude(player::Renderer& renderer, size_t exhibit, const studio::Verdict& verdict, double time);

    const studio::TrialOptions& options_;
    std::vector<std::string> arguments_;
    const studio::Gallery& gallery_;
    const show::Show& show_;
    std::map<size_t, studio::Trial> trials_;
    std::map<size_t, studio::Trial> dives_;  // kept when they have finished
    int room_ = 0;
    bool frameAskedFor_ = false;
};

}  // namespace app
