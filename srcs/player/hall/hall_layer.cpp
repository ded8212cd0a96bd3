#include "player/hall/hall_layer.hpp"

#include "gl/caps.hpp"
#include "player/frame/layer_scratch.hpp"
#include "player/provider.hpp"

namespace player {
namespace {

gl::Rect rectOfLamp(const Light& light, const View& view) {
    gl::Rect rect;
    for (const show::Prop& part : light.lamp) rect = rect.united(view.scissorFor(view.screenRectOf(part.aabb())));
    return rect;
}

}  // namespace

HistoryValidity HallLayer::update(const View& view, const FrameContext& context) {
    Scheduler& scheduler = context.scheduler;
    const Quality& quality = context.frame.quality;
    const bool stays = cached_ && !scheduler.viewChanged();
    cached_ = context.keepsHistory && !meshes_.empty() && (quality.detailedHall || scheduler.standing());

    const LightChanges::Rects rects{
        [&](const Light& light, const core::SpotFrustum& part) {
            return cached_ ? rectLitBy(light, part, view) : gl::Rect();
        },
        [&](const EmissiveLight& emissive) { return view.scissorFor(view.screenRectOf(emissive.bounds())); },
        [&](const Light& light) { return cached_ ? rectOfLamp(light, view) : gl::Rect(); }};
    relit_ = lights_.update(context.lights, rects, stays);
    const bool relit = !relit_.empty();
    const HistoryValidity validity = relit ? HistoryValidity::Relit : HistoryValidity::Valid;
    if (!cached_) return validity;

    const gl::Rect whole{{}, view.size()};
    if (!stays) relit_ = {whole};
    needsDraft_ = !quality.detailedHall && (!stays || (scheduler.loading() && relit));
    dirty_.clear();
    if (quality.detailedHall || (lights_.lampsMoved() && !needsDraft_)) std::swap(dirty_, relit_);
    for (const gl::Rect& rect : relit_) markStale(rect, view.size());
    if (needsDraft_) {
        relit_.clear();
        markStale(whole, view.size());
        job_.invalidate();
    }
    // Multisampling waits while works in view are being compiled, since it has programs of its own to compile.
    for (int steps = scheduler.loading() ? 0 : scheduler.plan(job_, stamp_); steps > 0; --steps) {
        const gl::Rect strip = std::exchange(stale_.at(nextStrip_++ % stale_.size()), {});
        if (!strip.empty()) dirty_.push_back(strip);
    }
    return validity;
}

void HallLayer::markStale(const gl::Rect& rect, glm::ivec2 size) {
    const int rows = size.y / kHallStrips.steps + 1;
    for (int row = 0; gl::Rect & strip : stale_) {
        const gl::Rect part = rect.intersection({{0, row}, {size.x, row + rows}});
        strip = strip.united(part).intersection({{0, row}, {size.x, std::min(row + rows, size.y)}});
        row += rows;
    }
    ++stamp_.drift;
}

gl::Rect HallLayer::rectLitBy(const Light& light, const core::SpotFrustum& part, const View& view) {
    gl::Rect rect;
    for (const auto& [mesh, lit] : meshes_.reach().of(light)) {
        if (const core::Aabb shown = part.clipped(lit); !shown.empty())
            rect = rect.united(view.scissorFor(view.screenRectOf(shown)));
    }
    return rect;
}

void HallLayer::draw(const SceneTarget& scene, const FrameContext& context) {
    if (!cached_) {
        rasterise(scene, context, {});
        return;
    }

    if (picture_.format() != scene.target.format())
        picture_ = gl::Target({{scene.target.format()}, {gl::Format::Depth}});
    picture_.resize(scene.view.size());

    const SceneTarget picture{picture_, scene.view};
    if (needsDraft_) {
        picture_.clear();
        rasterise(picture, context, {});
    }
    for (const gl::Rect& rect : relit_) rasterise(picture, context, {.grain = true, .relights = true, .scissor = rect});
    for (const gl::Rect& rect : dirty_) redraw(picture, rect, context);
    picture_.copyColourAndDepthTo(scene.target, picture_.rect());
}

void HallLayer::redraw(const SceneTarget& picture, const gl::Rect& rect, const FrameContext& context) {
    const gl::Multisampling kind = gl::caps().multisampling;
    if (kind == gl::Multisampling::None) {
        picture_.clear({}, rect);
        rasterise(picture, context, {.grain = true, .scissor = rect});
        return;
    }
    // The pass after a blit reads each pixel's neighbours.
    const gl::Rect wider = rect.grown(kind == gl::Multisampling::Renderbuffers ? 1 : 0).intersection(picture_.rect());
    // The samples take 48 bytes a pixel, so their target holds only the rows that are drawn.
    const glm::ivec2 corner(0, wider.low.y);
    const gl::Rect part{wider.low - corner, wider.high - corner};
    View rows = picture.view;
    rows.samples.low += corner;
    rows.samples.high.y = rows.samples.low.y + part.high.y;
    gl::Target& drawn = context.scratch.multisampledHall;
    drawn.reserve(rows.size(), false);
    drawn.clear({}, part);
    rasterise({drawn, rows}, context, {.grain = true, .scissor = part});

    const auto resolve = [&](const char* pass, const gl::Target& source, const auto&... more) {
        gl::draw({picture_, engineProgram("common/screen.vert", pass), {.depth = gl::Depth::Write, .scissor = rect}},
                 picture,
                 gl::Uniforms{{"uLight", source[0]}, {"uDepth", source.depth()}, {"uCorner", glm::vec2(corner)}},
                 more...);
    };
    if (kind == gl::Multisampling::Textures) {
        resolve("hall/resolve.frag", drawn);
        return;
    }
    gl::Target& resolved = context.scratch.resolvedHall;
    resolved.reserve(drawn.size(), false);
    drawn.copyColourAndDepthTo(resolved, part);
    resolve("hall/resolved.frag", resolved, gl::Uniforms{{"uPixels", glm::vec4(part.low, part.high - 1)}});
}

void HallLayer::rasterise(const SceneTarget& scene, const FrameContext& context, MeshPass::Options options) {
    const bool detailed = context.frame.quality.detailedHall;
    options.quick = !detailed && context.frame.viewMode <= ViewMode::Boxes;
    options.without = context.visible.without;
    options.floorReflected = context.floorReflected;
    meshes_.draw(scene, context.visible.culler, context.lights, options);
    signage_.draw(scene, context.visible.culler, works_, detailed || cached_ ? 4 : 2, options.scissor,
                  !options.relights);
}

}  // namespace player
