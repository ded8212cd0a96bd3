#include "render/raster/hall_layer.hpp"

#include <algorithm>

namespace render {
namespace {

constexpr int kFramesToStand = 3;  // a mouse that pauses for a frame or two is still moving
constexpr int kStrips = 6;         // the first multisampling is spread over so many frames

struct ResolveUniforms {
    gl::Sampler uLight, uDepth;
    GL_UNIFORMS(uLight, uDepth)
};

/// From beyond a window, the wall that it hangs on would be in the way.
std::optional<glm::vec4> clipPlaneOf(const scene::Gallery& gallery, const Frame& frame) {
    if (!frame.beyond) return std::nullopt;
    return glm::transpose(glm::inverse(gallery.exhibits[*frame.beyond].box.worldFromObject()))[2];
}

}  // namespace

Change HallLayer::update(const Frame& frame, bool viewChanged, bool loading, const LightList& lights) {
    const View view = View::of(frame);
    const bool restyled = std::exchange(detailed_, frame.quality.detailedHall) != frame.quality.detailedHall;
    standingFrames_ = viewChanged || restyled ? 0 : std::min(standingFrames_ + 1, kFramesToStand);
    const bool stays = kept_ && standingFrames_ > 0;
    kept_ = !frame.isStill() && !meshes_.empty() && (detailed_ || standingFrames_ == kFramesToStand);
    needsDraft_ = !stays && !detailed_;
    if (!stays) rowsMultisampled_ = 0;

    dirty_.clear();
    bool relit = false;
    std::map<scene::WorkId, KnownLight> now;
    for (const Light& light : lights.lights) {
        const auto before = lights_.extract(light.work);
        const bool same = before && before.mapped().stamp == light.stamp();
        const gl::Rect rect = stays && same ? before.mapped().rect : kept_ ? rectLitBy(light, view) : gl::Rect();
        now[light.work] = {light.stamp(), rect};
        relit = relit || !same;
        if (stays && !same) dirty_.push_back(before ? rect.united(before.mapped().rect) : rect);
    }
    for (const auto& [work, gone] : std::exchange(lights_, std::move(now))) {
        relit = true;
        if (stays) dirty_.push_back(gone.rect);
    }

    const bool drafted = loading && !detailed_;
    if (kept_ && rowsMultisampled_ < frame.size.y && !drafted) {
        const int end = std::min(rowsMultisampled_ + frame.size.y / (detailed_ ? 1 : kStrips) + 1, frame.size.y);
        dirty_.push_back({{0, std::exchange(rowsMultisampled_, end)}, {frame.size.x, end}});
    }
    std::erase_if(dirty_, [&](const gl::Rect& rect) { return rect.empty() || drafted; });
    needsDraft_ = needsDraft_ || (drafted && relit);
    return relit ? Change::Slight : Change::None;
}

gl::Rect HallLayer::rectLitBy(const Light& light, const View& view) {
    gl::Rect rect;
    for (const auto& [mesh, lit] : meshes_.reach().of(light))
        rect = rect.united(view.scissorFor(view.screenRectOf(lit)));
    for (const scene::Prop& part : light.lamp) rect = rect.united(view.scissorFor(view.screenRectOf(part.aabb())));
    return rect;
}

void HallLayer::draw(const SceneTarget& scene, const Frame& frame, const VisibleSet& visible, const LightList& lights) {
    if (!kept_) {
        rasterise(scene, frame, visible, lights, {});
        return;
    }
    picture_.resize(frame.size);
    multisampled_.resize(frame.size);
    const SceneTarget picture{picture_, scene.view, true};
    if (needsDraft_) {
        picture_.clear();
        rasterise(picture, frame, visible, lights, {});
    }
    const gl::Program& resolve = gl::engineProgram("common/screen.vert", "raster/resolve.frag");
    for (const gl::Rect& rect : dirty_) {
        multisampled_.clear({}, rect);
        rasterise({multisampled_, scene.view}, frame, visible, lights, rect);
        gl::draw({picture_, resolve, {.depth = gl::Depth::Write, .scissor = rect}}, picture,
                 ResolveUniforms{multisampled_[0], multisampled_.depth()});
    }
    picture_.copyColourAndDepthTo(scene.target);
}

void HallLayer::rasterise(const SceneTarget& scene, const Frame& frame, const VisibleSet& visible,
                          const LightList& lights, std::optional<gl::Rect> scissor) {
    const bool detailed = frame.isStill() || detailed_;
    MeshPass::Options options{.quick = !detailed && frame.viewMode <= ViewMode::Boxes,
                              .scissor = scissor,
                              .clipPlane = clipPlaneOf(gallery_, frame)};
    if (!frame.isStill()) options.mipBias = -0.7F;
    meshes_.draw(scene, visible.culler, lights, options);
    signage_.draw(scene, visible.culler, works_, detailed || kept_ ? 4 : 2, scissor);
}

}  // namespace render
