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
    void cancel() { trial_.reset(); }

    /// The title of the work being prepared, or nothing.
    std::string busyWith() const { return trial_ ? gallery_.exhibits[exhibit_].title : ""; }

private:
    void conclude(render::Renderer& renderer, const Verdict& verdict, double time);

    const Options& options_;
    const scene::Gallery& gallery_;
    std::optional<Trial> trial_;
    size_t exhibit_ = 0;
    int room_ = 0;
};

}  // namespace app
