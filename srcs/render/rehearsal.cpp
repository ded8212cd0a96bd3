#include "render/rehearsal.hpp"

#include "render/window_pass.hpp"

namespace render {

void rehearse(Work& work, double time, const scene::Gallery& gallery, Stage& stage, FootingProbe& probe,
              const gl::Shapes& shapes) {
    Frame frame = Frame::of(gallery);
    frame.time = time;
    if (work.kind() == glsl::Kind::Canvas) {
        work.follow(frame);
        stage.canvasOf(work.index()).rehearse();
        return;
    }
    // No side is a power of two, for which llvmpipe would compile other code than a real frame needs.
    frame.size = {60, 36};
    frame.samples = 1;
    frame.camera.eye = work.exhibit().viewpoint;
    frame.camera.lookAt(work.exhibit().focus);
    Cast cast(gallery, frame);
    cast.seen = {work.index()};
    cast.keepOnly([&](size_t index) { return index == work.index(); });
    for (Cast::Lamp& lamp : cast.lamps) {  // as another's neighbour, it is drawn with other code
        if (!work.exhibit().model) lamp.neighbours = {work.index()};
    }

    SceneBuffer buffer;
    buffer.resize(frame.size);
    const Shot shot(frame, buffer, 0);
    stage.set(frame, cast, {});
    stage.expose(shot, cast);
    stage.forget(work.index());
    if (work.exhibit().walkable()) drawFarSide(shot, work, shapes);
    if (work.exhibit().walkable() || work.kind() == glsl::Kind::Solid) probe.at({}, work, shapes);
}

}  // namespace render
