// The part of Renderer that takes photographs.
#include <algorithm>

#include "render/renderer.hpp"

namespace render {

/// A canvas alone and a window's world have only their authors' own light, so there is none to trace.
bool Renderer::canTrace(Frame frame) {
    constexpr float kDeepest = 256;  // The near plane has moved in so many times at half a millimetre from a surface.
    if (frame.filling || frame.beyond) return false;
    frame.samples = 1;
    VisibleSet visible(gallery_, frame);
    visible.keepOnly([&](size_t index) { return works_[index].status() == Status::Ready; });
    return works_.follow(frame, visible) >= frame.camera.near / kDeepest;
}

std::unique_ptr<PathTracer> Renderer::startPhoto(const Frame& frame, const Progress& progress) {
    forgetHistory();
    converged_ = false;
    VisibleSet visible(gallery_, frame);
    visible.keepOnly([&](size_t index) { return works_[index].status() == Status::Ready; });
    works_.follow(frame, visible);

    const auto inRoom = [rooms = visible.photoRooms](int room) { return room >= rooms.first && room <= rooms.second; };
    PhotoScene scene{gallery_, frame, visible.photoRooms, {}, {}, {}};
    for (const scene::Prop& prop : layers_.meshes().hall().props) {
        if (inRoom(prop.room)) scene.props.push_back(prop);
    }
    for (const VisibleLight& light : visible.lights)
        scene.props.insert(scene.props.end(), light.lamp.begin(), light.lamp.end());
    scene.signs = layers_.signage().select(works_, inRoom, [](const scene::Quad&) { return true; });

    const LightList noLights = shadows_.unshadowed({});
    const FrameContext context{frame, visible, noLights, layers_.meshes(), scratch_, progress};
    if (!gallery_.hasHall()) surveys_.update(context, works_);  // for the bloom
    for (const size_t index : visible.seen) {
        Work& work = *scene.works.emplace_back(&works_[index]);
        if (work.picture() == nullptr) continue;
        works_.update(index, context);
        const scene::Box& box = work.exhibit().box;
        scene.signs.push_back({{box.worldFromObject(), box.halfSize}, &(*work.picture())[0]});
    }
    // A medium's pass must know where the opaque works end its rays.
    std::ranges::sort(scene.works, {}, [&](const Work* work) { return std::pair(work->order(frame), work->index()); });
    return std::make_unique<PathTracer>(scene, layers_.meshes().store());
}

const gl::Target& Renderer::develop(PathTracer& photo, bool last) {
    const gl::Target& light = photo.light(last);
    return still_.develop({light, photo.coverage()}, photo.frame(), bloom());
}

const gl::Target& Renderer::drawPhoto(const Frame& frame, const Progress& progress) {
    constexpr int kWhole = 100;
    const std::unique_ptr<PathTracer> photo = startPhoto(frame, progress);
    for (int told = 0; !photo->isFinished();) {
        photo->advance();
        const int done =
            photo->isFinished() ? kWhole : std::min(static_cast<int>(kWhole * photo->shareDone()), kWhole - 1);
        if (progress && done > std::exchange(told, done)) progress("photograph", done, kWhole);
    }
    return develop(*photo, true);
}

}  // namespace render
