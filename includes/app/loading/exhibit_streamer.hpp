// Keeps the works around the visitor ready without stalling the window, and lets go of those far behind.
#pragma once

#include "app/loading/trial.hpp"

namespace app {

class ExhibitStreamer {
public:
    ExhibitStreamer(const Options& options, const scene::Gallery& gallery) : options_(options), gallery_(gallery) {}

    /// Call it once a frame. It takes the nearest works first.
    void update(render::Renderer& renderer, const render::Frame& frame);

    /// When the gallery is about to change.
    void cancel() { trials_.clear(); }

    /// The title of a work that is being prepared, or nothing.
    std::string busyWith() const { return trials_.empty() ? "" : gallery_.exhibits[trials_.begin()->first].title; }

private:
    std::optional<size_t> next(render::Renderer& renderer, const render::Frame& frame);
    void conclude(render::Renderer& renderer, size_t exhibit, const Verdict& verdict, double time);

    const Options& options_;
    const scene::Gallery& gallery_;
    std::map<size_t, Trial> trials_;
    int room_ = 0;
};

}  // namespace app
