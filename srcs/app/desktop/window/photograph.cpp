#include "app/desktop/window/photograph.hpp"

#include "gl/caps.hpp"
#include "gl/driver.hpp"
#include "studio/photo/denoiser.hpp"
#include "studio/photo/still_renderer.hpp"

namespace app {

Photograph::Photograph(player::Frame view, player::Renderer& renderer) : renderer_(renderer) {
    view.samples = gl::caps().software ? studio::Photo::kUsualSamples : 4 * studio::Photo::kUsualSamples;
    view.viewMode = player::ViewMode::Lit;
    tracer_ = std::make_unique<studio::PathTracer>(renderer.contentsOf(view, {}),
                                                   studio::Photo{.denoise = studio::hasDenoiser()});
}

const gl::Target& Photograph::refine() {
    const auto end = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
    while (wanted_ && !tracer_->isFinished() && std::chrono::steady_clock::now() < end) {
        tracer_->advance();
        gl::finish();
    }
    done_ = !wanted_ || tracer_->isFinished();
    return toneMapped(*tracer_, renderer_, tracer_->isFinished());
}

std::string Photograph::progress() const {
    return fmt::format("photographing, {:.0f}%", std::floor(100 * tracer_->shareDone()));
}

}  // namespace app
