// How the window goes on after a reset of the GPU.
#include "app/desktop/window/viewer.hpp"
#include "gl/reset_watch.hpp"

namespace app {
namespace {

constexpr const char* kSetAside = "the GPU was reset while it drew this work, which is set aside until it is reloaded";

/// The only suspect, or else the only one that is not built in.
std::optional<std::string> culpritAmong(std::set<std::string> suspects, const studio::Gallery& gallery) {
    if (suspects.size() > 1) {
        for (const studio::Exhibit& exhibit : gallery.exhibits) {
            if (exhibit.builtIn()) suspects.erase(exhibit.name);
        }
    }
    return suspects.size() == 1 ? std::optional(*suspects.begin()) : std::nullopt;
}

}  // namespace

/// The show, the visit and the unsaved changes hold no OpenGL object, so they simply stay.
void Viewer::recoverFromReset() {
    const std::set<std::string> suspects = gl::resetWatch().suspects();
    const std::optional<std::string> culprit = culpritAmong(suspects, loaded_.gallery);
    std::map<size_t, std::string> setAside;
    for (const player::Work& work : renderer_.works().all()) {
        if (work.exhibit().name == culprit || work.error().ends_with(kSetAside))
            setAside[work.index()] = core::describe({work.exhibit().file}, "error", kSetAside);
    }
    if (culprit && !loaded_.gallery.find(*culprit)) state_.frame.post.reset();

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

    for (const auto& [index, error] : setAside) renderer_.fail(index, error);
    gl::resetWatch().isolates = !culprit && !suspects.empty();
    state_.complain(culprit ? fmt::format("The GPU was reset while it drew {}, which is set aside.", *culprit)
                            : "The GPU was reset. The visit goes on.");
}

}  // namespace app
