// A photograph of the window's view: it is path traced while it shows, and saved as a screenshot is.
#pragma once

#include "player/frame/renderer.hpp"
#include "studio/photo/path_tracer.hpp"

namespace app {

class Photograph {
public:
    Photograph(player::Frame view, player::Renderer& renderer);

    /// Traces for a moment, and returns the picture so far.
    const gl::Target& refine();
    /// The next picture is then its last.
    void cutShort() { wanted_ = false; }
    bool isDone() const { return done_; }
    std::string progress() const;

private:
    player::Renderer& renderer_;
    std::unique_ptr<studio::PathTracer> tracer_;
    bool wanted_ = true;
    bool done_ = false;
};

}  // namespace app
