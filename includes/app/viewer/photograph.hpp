// A photograph of the window's view: it is path traced while it shows, and saved as a screenshot is.
#pragma once

#include "render/renderer.hpp"

namespace app {

class Photograph {
public:
    Photograph(render::Frame view, render::Renderer& renderer);

    /// Traces for a moment, and returns the picture so far.
    const gl::Target& refine();
    /// The next picture is then its last.
    void cutShort() { wanted_ = false; }
    bool isDone() const { return done_; }
    std::string progress() const;

private:
    render::Renderer& renderer_;
    std::unique_ptr<render::PathTracer> tracer_;
    bool wanted_ = true;
    bool done_ = false;
};

}  // namespace app
