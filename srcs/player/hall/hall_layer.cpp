#include "player/hall/hall_layer.hpp"

#include "player/frame/layer_scratch.hpp"
#include "player/provider.hpp"

namespace player {
namespace {

constexpr int kFramesToStand = 3;  // a mouse that pauses for a frame or two is still moving
constexpr int kStrips = 6;         // the first multisampling is spread over so many frames

gl::Rect rectOfLamp(const Light& light, const View& view) {
    gl::Rect rect;
    for (const show::Prop& part : light.lamp) rect = rect.united(view.scissorFor(view.screenRectOf(part.aabb())));
    return rect;
}

}  // namespace

HistoryValidity HallLayer::update(const View& view, const FrameContext& context, bool viewChanged, bool loading) {
    const bool detailed = context.frame.quality.detailedHall;
    const std::pair style(detailed, context.floorReflected);
    const bool restyled = std::exchange(style_, style).value_or(style) != style;
    standingFrames_ = viewChanged || restyled ? 0 : std::min(standingFrames_ + 1, kFramesToStand);
    const bool stays = cached_ && standingFrames_ > 0;
    cached_ = !context.frame.isStill() && !meshes_.empty() && (detailed || standingFrames_ == kFramesToStand);
    needsDraft_ = !stays && !detailed;
    if (!stays) rowsMultisampled_ = 0;

    const LightChanges::Rects rects{
        [&](const Light& light) { return cached_ ? rectLitBy(light, view) : gl::Rect(); },
        [&](const EmissiveLight& emissive) { return view.scissorFor(view.screenRectOf(emissive.bounds())); },
        [&](const Light& light) { return cached_ ? rectOfLamp(light, view) : gl::Rect(); }};
    dirty_ = lights_.update(context.lights, rects, stays);
    const bool relit = !dirty_.empty();
    if (!stays) dirty_.clear();

    const bool drafted = loading && !detailed;
    const glm::ivec2 size = view.size();
    if (cached_ && rowsMultisampled_ < size.y && !drafted) {
        const int end = std::min(rowsMultisampled_ + size.y / (detailed ? 1 : kStrips) + 1, size.y);
        dirty_.push_back({{0, std::exchange(rowsMultisampled_, end)}, {size.x, end}});
    }
    if (drafted) dirty_.clear();
    needsDraft_ = needsDraft_ || (drafted && relit);
    return relit ? HistoryValidity::Relit : HistoryValidity::Valid;
}

gl::Rect HallLayer::rectLitBy(const Light& light, const View& view) {
    gl::Rect rect;
    for (const auto& [mesh, lit] : meshes_.reach().of(light))
        rect = rect.united(view.scissorFor(view.screenRectOf(lit)));
    return rect;
}

void HallLayer::draw(const SceneTarget& scene, const FrameContext& context) {
    if (!cached_) {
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
    const gl::Program& resolve = engineProgram("common/screen.vert", "hall/resolve.frag");
    for (const gl::Rect& rect : dirty_) {
        multisampled.clear({}, rect);
        rasterise({multisampled, scene.view}, context, rect);
        gl::draw({picture_, resolve, {.depth = gl::Depth::Write, .scissor = rect}}, picture,
                 gl::Uniforms{{"uLight", multisampled[0]}, {"uDepth", multisampled.depth()}});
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
    signage_.draw(scene, context.visible.culler, works_, detailed || cached_ ? 4 : 2, scissor);
}

}  // namespace player
