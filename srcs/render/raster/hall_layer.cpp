#include "render/raster/hall_layer.hpp"

#include <algorithm>

#include "render/layer/layer_scratch.hpp"

namespace render {
namespace {

constexpr int kFramesToStand = 3;  // a mouse that pauses for a frame or two is still moving
constexpr int kStrips = 6;         // the first multisampling is spread over so many frames

struct ResolveUniforms {
    gl::Sampler uLight, uDepth;
    GL_UNIFORMS(uLight, uDepth)
};

gl::Rect rectOfLamp(const Light& light, const View& view) {
    gl::Rect rect;
    for (const scene::Prop& part : light.lamp) rect = rect.united(view.scissorFor(view.screenRectOf(part.aabb())));
    return rect;
}

}  // namespace

Change HallLayer::update(const View& view, const FrameContext& context, bool viewChanged, bool loading) {
    const bool detailed = context.frame.quality.detailedHall;
    const std::pair style(detailed, context.floorReflected);
    const bool restyled = std::exchange(style_, style).value_or(style) != style;
    standingFrames_ = viewChanged || restyled ? 0 : std::min(standingFrames_ + 1, kFramesToStand);
    const bool stays = kept_ && standingFrames_ > 0;
    kept_ = !context.frame.isStill() && !meshes_.empty() && (detailed || standingFrames_ == kFramesToStand);
    needsDraft_ = !stays && !detailed;
    if (!stays) rowsMultisampled_ = 0;

    const LightChanges::Rects rects{[&](const Light& light) { return kept_ ? rectLitBy(light, view) : gl::Rect(); },
                                    [&](const Glow& glow) { return view.scissorFor(view.screenRectOf(glow.bounds())); },
                                    [&](const Light& light) { return kept_ ? rectOfLamp(light, view) : gl::Rect(); }};
    dirty_ = lights_.update(context.lights, rects, stays);
    const bool relit = !dirty_.empty();
    if (!stays) dirty_.clear();

    const bool drafted = loading && !detailed;
    const glm::ivec2 size = view.size();
    if (kept_ && rowsMultisampled_ < size.y && !drafted) {
        const int end = std::min(rowsMultisampled_ + size.y / (detailed ? 1 : kStrips) + 1, size.y);
        dirty_.push_back({{0, std::exchange(rowsMultisampled_, end)}, {size.x, end}});
    }
    std::erase_if(dirty_, [&](const gl::Rect& rect) { return rect.empty() || drafted; });
    needsDraft_ = needsDraft_ || (drafted && relit);
    return relit ? Change::Slight : Change::None;
}

gl::Rect HallLayer::rectLitBy(const Light& light, const View& view) {
    gl::Rect rect;
    for (const auto& [mesh, lit] : meshes_.reach().of(light))
        rect = rect.united(view.scissorFor(view.screenRectOf(lit)));
    return rect;
}

void HallLayer::draw(const SceneTarget& scene, const FrameContext& context) {
    if (!kept_) {
        rasterise(scene, context, {});
        return;
    }
    gl::Target& multisampled = context.scratch.multisampledHall;
    picture_.resize(scene.view.size());
    multisampled.resize(scene.view.size());
    const SceneTarget picture{picture_, scene.view, true};
    if (needsDraft_) {
        picture_.clear();
        rasterise(picture, context, {});
    }
    const gl::Program& resolve = gl::engineProgram("common/screen.vert", "raster/resolve.frag");
    for (const gl::Rect& rect : dirty_) {
        multisampled.clear({}, rect);
        rasterise({multisampled, scene.view}, context, rect);
        gl::draw({picture_, resolve, {.depth = gl::Depth::Write, .scissor = rect}}, picture,
                 ResolveUniforms{multisampled[0], multisampled.depth()});
    }
    picture_.copyColourAndDepthTo(scene.target);
}

void HallLayer::rasterise(const SceneTarget& scene, const FrameContext& context, std::optional<gl::Rect> scissor) {
    const Frame& frame = context.frame;
    const bool detailed = frame.hasDetailedHall();
    // The more samples a pixel gathers, the sharper each may be. A layer that was never updated has only one.
    const float mipBias = !style_ ? 0 : frame.isStill() ? -1.3F : -0.7F;
    meshes_.draw(scene, context.visible.culler, context.lights,
                 {.quick = !detailed && frame.viewMode <= ViewMode::Boxes,
                  .mipBias = mipBias,
                  .scissor = scissor,
                  .without = context.visible.without,
                  .floorReflected = context.floorReflected});
    signage_.draw(scene, context.visible.culler, works_, detailed || kept_ ? 4 : 2, scissor);
}

}  // namespace render
