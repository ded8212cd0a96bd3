#include "render/reflection/mirrors.hpp"

#include <algorithm>

namespace render {
namespace {

struct MirrorUniforms {
    gl::Sampler uScene;
    glm::vec4 uSceneFromPixel;
    float uReflectance;
    GL_UNIFORMS(uScene, uSceneFromPixel, uReflectance)
};

/// Its samples are the view's own, with left and right exchanged.
View mirrored(View view, const scene::Box& mirror) {
    const int columns = view.respaced(view.spacing).size().x;
    view.camera = view.camera.mirroredInWall(mirror.centre, mirror.turn);
    view.samples = {{columns - view.samples.high.x, view.samples.low.y},
                    {columns - view.samples.low.x, view.samples.high.y}};
    view.jitter.x = -view.jitter.x;
    return view;
}

}  // namespace

VisibleSet Mirrors::visibleIn(size_t mirror, const View& view, const FrameContext& context) const {
    const scene::PortalCuller culler(gallery_, view.camera, view.aspect(), gallery_.mirrors[mirror].box);
    return context.visible.from(view.camera, culler, context.frame.beyond);
}

Change Mirrors::update(SceneLayers& layers, const FrameContext& context, bool viewChanged, bool loading) {
    const Frame& frame = context.frame;
    if (std::exchange(still_, frame.isStill()) != frame.isStill()) forget();
    std::erase_if(entries_,
                  [&](const auto& entry) { return std::ranges::count(context.visible.mirrors, entry.first) == 0; });
    Change change = Change::None;
    for (const size_t mirror : context.visible.mirrors) {
        Entry& entry =
            entries_.try_emplace(mirror, Entry{layers.newHallLayer(), SceneLayers::newTarget(frame)}).first->second;
        const View view = mirrored(View::of(frame), gallery_.mirrors[mirror].box);
        entry.shown = layers.inDrawOrder(frame, visibleIn(mirror, view, context));
        FrameContext inMirror = context;
        inMirror.floorReflected = false;
        inMirror.behind = entry.hall.update(view, inMirror, viewChanged, loading);
        change = std::max(change, layers.update(entry.shown, inMirror));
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
        const View view = mirrored(scene.view, gallery_.mirrors[mirror].box);
        const VisibleSet visible = visibleIn(mirror, view, context);
        FrameContext inMirror = context.oneOff(visible, context.lights);
        inMirror.viewNumber = 1 + mirror;
        inMirror.keepsHistory = context.keepsHistory;
        inMirror.tiling = context.tiling;
        entry.target.resize(view.size());
        layers.draw({.target = entry.target,
                     .view = view,
                     .displayColours = scene.displayColours,
                     .smoothEdges = entry.hall.isKept()},
                    entry.hall, entry.shown, inMirror);
    }
}

void Mirrors::overlay(const SceneTarget& scene) const {
    for (const auto& [mirror, entry] : entries_) {
        const scene::Box& box = gallery_.mirrors[mirror].box;
        const scene::Quad glass(box.worldFromObject(), box.halfSize);
        const Affine flipped = uvFromTexel(entry.target[0]) * Affine{{-1, 1}, {entry.target.size().x, 0}};
        gl::draw({scene.target,
                  gl::engineProgram("common/quad.vert", "reflection/mirror.frag"),
                  {.depth = gl::Depth::TestAndWrite, .cull = gl::Cull::Back, .blend = gl::Blend::Over},
                  gl::kQuad},
                 scene, QuadUniforms{scene.view.clipFromWorld() * glass.worldFromQuad},
                 MirrorUniforms{entry.target[0], flipped.packed(), scene::Mirror::kReflectance},
                 QuadEdgeUniforms{scene.smoothEdges ? 1 : 0});
    }
}

}  // namespace render
