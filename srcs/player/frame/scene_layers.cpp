#include "player/frame/scene_layers.hpp"

namespace player {

std::vector<size_t> SceneLayers::inDrawOrder(const Frame& frame, const VisibleSet& visible) const {
    const auto orderOf = [&](size_t index) { return works_[index].order(frame); };
    std::vector<size_t> shown;
    for (const size_t index : visible.seen)
        shown.insert(std::ranges::lower_bound(shown, orderOf(index), {}, orderOf), index);
    return shown;
}

HistoryValidity SceneLayers::update(const std::vector<size_t>& shown, FrameContext context) {
    for (const size_t index : shown) {
        context.behind = std::max(context.behind, works_.update(index, context));
        profiler_.lap(works_[index].exhibit().name);
    }
    return context.behind;
}

void SceneLayers::draw(SceneTarget scene, HallLayer& hall, const std::vector<size_t>& shown,
                       const FrameContext& context, const std::function<void()>& overHall) {
    const Frame& frame = context.frame;
    const bool hasMeshes = !meshes_.empty();
    if (!hall.isCached()) scene.target.clear();
    scene.blank = true;
    const auto drawWork = [&](size_t index) {
        works_[index].draw(scene, context);
        scene.blank = false;
        profiler_.lap(works_[index].exhibit().name);
    };

    // An opaque work that fills the view hides most of the hall, so it comes first, at the price of a hard outline.
    const auto inForeground = [&](size_t index) {
        const Work& work = works_[index];
        return hasMeshes && !hall.isCached() && work.order(frame) == DrawOrder::Opaque &&
               fillsView(work.exhibit().box, scene.view.camera);
    };
    scene.hallFollows = true;
    for (const size_t index : shown) {
        if (inForeground(index)) drawWork(index);
    }
    scene.hallFollows = false;

    hall.draw(scene, context);
    scene.blank = scene.blank && !hasMeshes;
    profiler_.lap("(hall)");
    if (overHall) overHall();

    for (const size_t index : shown) {
        if (inForeground(index) || works_[index].order(frame) != DrawOrder::Opaque) continue;
        works_[index].drawLayer(scene, context);
        profiler_.lap(works_[index].exhibit().name);
    }
    for (const size_t index : shown) {
        if (!inForeground(index)) drawWork(index);
    }
}

SceneTarget SceneLayers::drawOnce(const View& view, const VisibleSet& visible, const FrameContext& context) {
    const Frame& frame = context.frame;
    const std::vector<size_t> shown = inDrawOrder(frame, visible);
    update(shown, context);

    gl::Target& target = secondaryViews_.try_emplace(frame.isStill(), newTarget(frame)).first->second;
    target.reserve(view.size(), false);
    const SceneTarget scene{.target = target, .view = view, .displayColours = !frame.isStill()};
    LightList lights = context.lights;
    lights.probes = nullptr;
    HallLayer hall = newHallLayer();
    draw(scene, hall, shown, context.secondaryView(visible, lights));
    return scene;
}

gl::Target SceneLayers::newTarget(const Frame& frame) {
    return gl::Target({{frame.isStill() ? gl::Format::Rgba16F : gl::Format::Bgra8}, {gl::Format::Depth}});
}

}  // namespace player
