#include "player/lighting/reflection/mirrors.hpp"

#include "player/provider.hpp"

namespace player {
namespace {

/// The mirrored view has the same samples, with left and right exchanged.
View mirrored(View view, const core::Box& mirror) {
    const int columns = view.respaced(view.spacing).size().x;
    view.camera = view.camera.mirroredInWall(mirror.centre, mirror.turn);
    view.samples = {{columns - view.samples.high.x, view.samples.low.y},
                    {columns - view.samples.low.x, view.samples.high.y}};
    view.jitter.x = -view.jitter.x;
    return view;
}

}  // namespace

VisibleSet Mirrors::visibleIn(size_t mirror, const View& view, const FrameContext& context) const {
    const PortalCuller culler(show_, view.camera, view.aspect(), show_.mirrors[mirror].box);
    return context.visible.from(view.camera, culler);
}

HistoryValidity Mirrors::update(SceneLayers& layers, const FrameContext& context) {
    const Frame& frame = context.frame;

    std::erase_if(entries_,
                  [&](const auto& entry) { return std::ranges::count(context.visible.mirrors, entry.first) == 0; });
    HistoryValidity change = HistoryValidity::Valid;
    for (const size_t mirror : context.visible.mirrors) {
        Entry& entry = entries_.try_emplace(mirror, Entry{layers.newHallLayer()}).first->second;
        const View view = mirrored(View::of(frame), show_.mirrors[mirror].box);
        entry.shown = layers.inDrawOrder(frame, visibleIn(mirror, view, context));
        FrameContext inMirror = context;
        inMirror.floorReflected = false;

        change = std::max(change, layers.update(entry.shown, inMirror, entry.hall.update(view, inMirror)));
    }
    return change;
}

std::vector<size_t> Mirrors::shown() const {
    std::vector<size_t> all;
    for (const auto& [mirror, entry] : entries_) all.insert(all.end(), entry.shown.begin(), entry.shown.end());
    return all;
}

void Mirrors::drawViews(SceneLayers& layers, const SceneTarget& scene, const FrameContext& context) {
    for (auto& [mirror, entry] : entries_) {
        const View view = mirrored(scene.view, show_.mirrors[mirror].box);
        const VisibleSet visible = visibleIn(mirror, view, context);
        FrameContext inMirror = context.secondaryView(visible, context.lights);
        inMirror.viewNumber = 1 + mirror;
        inMirror.keepsHistory = context.keepsHistory;
        inMirror.tiling = context.tiling;
        entry.target.resize(view.size());
        layers.draw({.target = entry.target,
                     .view = view,

                     .smoothEdges = entry.hall.isCached()},
                    entry.hall, entry.shown, inMirror);
    }
}

void Mirrors::overlay(const SceneTarget& scene) const {
    for (const auto& [mirror, entry] : entries_) {
        const core::Box& box = show_.mirrors[mirror].box;
        const show::Quad glass(box.worldFromObject(), box.halfSize);
        const Affine flipped = uvFromTexel(entry.target[0]) * Affine{{-1, 1}, {entry.target.size().x, 0}};
        gl::draw({scene.target,
                  engineProgram("common/quad.vert", "reflection/mirror.frag"),
                  {.depth = gl::Depth::TestAndWrite, .cull = gl::Cull::Back, .blend = gl::Blend::Over},
                  gl::kQuad},
                 scene, gl::Uniforms{{"uClipFromQuad", scene.view.clipFromWorld() * glass.worldFromQuad}},
                 gl::Uniforms{{"uScene", entry.target[0]},
                              {"uSceneFromPixel", flipped.packed()},
                              {"uReflectance", show::Mirror::kReflectance}},
                 gl::Uniforms{{"uSmoothEdge", scene.smoothEdges}});
    }
}

}  // namespace player
