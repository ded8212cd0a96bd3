#include "studio/photo/still_renderer.hpp"

namespace studio {

bool canTrace(player::Renderer& renderer, const player::Frame& frame) {
    constexpr float kDeepest = 256;  // The near plane has moved in so many times at half a millimetre from a surface.
    return !frame.fullscreenCanvas && !frame.camera.world && renderer.nearPlane(frame) >= frame.camera.near / kDeepest;
}

const gl::Target& toneMapped(PathTracer& photo, player::Renderer& renderer, bool last) {
    const gl::Target& light = photo.light(last);
    return renderer.toneMap({light, photo.coverage()}, photo.frame());
}

const gl::Target& StillRenderer::draw(const Still& still, const core::Progress& progress) {
    const auto view = [&](const Still& each) -> const gl::Target& { return drawView(each, progress); };
    const auto oneEye = [&](const Still& eye) -> const gl::Target& {
        return renderer_.finish(eye, eye.panorama && !eye.fullscreenCanvas ? composed_.panorama(eye, view) : view(eye));
    };
    return still.eyeSeparation == 0 ? oneEye(still) : composed_.stereoPair(still, oneEye);
}

const gl::Target& StillRenderer::drawView(const Still& view, const core::Progress& progress) {
    for (;;) {
        try {
            return view.photo && canTrace(renderer_, view) ? drawPhoto(view, progress)
                                                           : renderer_.drawView(view, progress);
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
