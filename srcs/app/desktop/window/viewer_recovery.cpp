// How the window goes on after a reset of the GPU.
#include "app/desktop/window/viewer.hpp"
#include "player/works/streaming.hpp"

namespace app {

/// The show, the visit and the unsaved changes hold no OpenGL object, so they simply stay.
void Viewer::recoverFromReset() {
    const player::ResetBlame blame(loaded_.show, renderer_.works());
    if (const auto& culprit = blame.culprit(); culprit && !loaded_.gallery.find(*culprit)) state_.frame.post.reset();

    photograph_.reset();
    screenshot_.reset();
    streamer_.cancel();
    frameTimer_ = {};
    rendererPlace_.reset();
    gui_.reset();
    try {
        graphics_.renew();
    } catch (const core::Error&) {
        if (curating_ && !curating_->curator.mayQuit()) {
            curating_->curator.save(Curator::Saving::AsNew);
            core::report(state_.notice);
        }
        throw;
    }
    SDL_GL_SetSwapInterval(1);
    gui_.emplace(graphics_.context);
    rendererPlace_.emplace(loaded_.show);

    blame.applyTo(renderer_);
    state_.complain(blame.notice());
}

}  // namespace app
