#include "studio/photo/still_renderer.hpp"

namespace studio {

std::string_view obstacleToTracing(player::Renderer& renderer, const player::Frame& frame) {
    if (frame.fullscreenCanvas) return "a canvas alone has only its author's own light";
    if (frame.camera.world) return "a window's world has only its author's own light";
    renderer.measureRound(frame);
    for (const player::Work& work : renderer.works().all()) {
        // A work with the hooks for a deep dive has far finer detail in a plain still, so it is given up sooner.
        const float least = (work.exhibit().perturbs() ? 40.F : 8.F) * finestDetailIn(work.exhibit().box);
        const auto sample = work.exhibit().hangs() || !work.exhibit().box.isWithin(least, frame.camera.eye)
                                ? std::nullopt
                                : renderer.sample(work.index(), frame.camera.eye);
        if (sample && sample->clearance < least)
            return "the camera is in a solid, or nearer to it than the path tracer's floats can resolve";
    }
    return "";
}

const gl::Target& toneMapped(PathTracer& photo, player::Renderer& renderer, bool last) {
    const gl::Target& light = photo.light(last);
    return renderer.toneMap({light, photo.coverage()}, photo.frame());
}

const gl::Target& StillRenderer::draw(const Still& still, const core::Progress& progress) {
    whyPlain_ = "";
    const auto view = [&](const Still& each) -> const gl::Target& { return drawView(each, progress); };
    const auto oneEye = [&](const Still& eye) -> const gl::Target& {
        return renderer_.finish(eye, eye.panorama && !eye.fullscreenCanvas ? composed_.panorama(eye, view) : view(eye));
    };
    return still.eyeSeparation == 0 ? oneEye(still) : composed_.stereoPair(still, oneEye);
}

const gl::Target& StillRenderer::drawView(const Still& view, const core::Progress& progress) {
    for (;;) {
        try {
            const std::string_view obstacle = view.photo ? obstacleToTracing(renderer_, view) : "";
            if (!obstacle.empty()) whyPlain_ = obstacle;
            return view.photo && obstacle.empty() ? drawPhoto(view, progress) : renderer_.drawView(view, progress);
        } catch (const player::WorkStopped& stopped) {
            renderer_.stop(stopped);
        }
    }
}

const gl::Target& StillRenderer::drawPhoto(const Still& view, const core::Progress& progress) {
    constexpr int kWhole = 100;
    PathTracer photo(renderer_.contentsOf(view, progress), view.photo.value_or(Photo()));
    for (int told = 0; !photo.isFinished();) {
        photo.advance();
        const int done =
            photo.isFinished() ? kWhole : std::min(static_cast<int>(kWhole * photo.shareDone()), kWhole - 1);
        if (progress && done > std::exchange(told, done)) progress("photograph", done, kWhole);
    }
    return toneMapped(photo, renderer_, true);
}

}  // namespace studio
