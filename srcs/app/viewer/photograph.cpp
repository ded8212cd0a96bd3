#include "app/viewer/photograph.hpp"

#include <fmt/format.h>

#include <chrono>

#include "base/media/denoiser.hpp"
#include "gl/context.hpp"

namespace app {

Photograph::Photograph(render::Frame view, render::Renderer& renderer) : renderer_(renderer) {
    view.samples = gl::isSoftware() ? render::Photo::kUsualSamples : 4 * render::Photo::kUsualSamples;
    view.photo = render::Photo{.denoise = base::hasDenoiser()};
    view.viewMode = render::ViewMode::Lit;
    tracer_ = renderer.startPhoto(view, {});
}

const gl::Target& Photograph::refine() {
    const auto end = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
    while (wanted_ && !tracer_->isFinished() && std::chrono::steady_clock::now() < end) {
        tracer_->advance();
        gl::finish();
    }
    done_ = !wanted_ || tracer_->isFinished();
    return renderer_.develop(*tracer_, tracer_->isFinished());
}

std::string Photograph::progress() const {
    return fmt::format("photographing, {:.0f}%", std::floor(100 * tracer_->shareDone()));
}

}  // namespace app
