#include "player/frame/scene_layers.hpp"

#include "player/works/marched_work.hpp"

namespace player {

std::vector<size_t> SceneLayers::inDrawOrder(const Frame& frame, const VisibleSet& visible) const {
    const auto orderOf = [&](size_t index) { return works_[index].order(frame); };
    std::vector<size_t> shown;
    for (const size_t index : visible.seen)
        shown.insert(std::ranges::lower_bound(shown, orderOf(index), {}, orderOf), index);
    return shown;
}

HistoryValidity SceneLayers::update(const std::vector<size_t>& shown, FrameContext context, HistoryValidity ofHall) {
    const View view = View::of(context.frame);
    HistoryValidity all = ofHall;
    context.behind = {{ofHall, {}}};
    for (const size_t index : shown) {
        const HistoryValidity change = works_.update(index, context);
        context.behind.emplace_back(change, view.screenRectOf(works_[index].exhibit().box));
        all = std::max(all, change);
        profiler_.lap(works_[index].exhibit().name);
    }
    return all;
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
    // So does a canvas, whose outline is hard anyway.
    const auto inForeground = [&](size_t index) {
        const Work& work = works_[index];
        return hasMeshes && !hall.isCached() && work.order(frame) == DrawOrder::Opaque &&
               (work.exhibit().kind().flat || fillsView(work.exhibit().box, scene.view.camera));
    };
    // While the hall's draws are being issued, a CPU's other threads can march the nearest work, as if nothing hid it.
    MarchedWork* early = nullptr;
    for (const size_t index : shown) {
        auto* work = works_[index].as<MarchedWork>();
        if (work != nullptr && work->order(frame) == DrawOrder::Opaque && work->exhibit().kind().hasSurface)
            early = work;
    }
    if (early != nullptr && hasMeshes && !hall.isCached()) {
        early->drawLayer({scene.target, scene.view}, context);
        profiler_.lap(early->exhibit().name);
    }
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
        auto* work = works_[index].as<MarchedWork>();
        if (work == nullptr || inForeground(index) || work->order(frame) != DrawOrder::Opaque) continue;
        work->drawLayer(scene, context);
        profiler_.lap(works_[index].exhibit().name);
    }
    const auto overAll =
        std::ranges::find(shown, DrawOrder::OverAll, [&](size_t index) { return works_[index].order(frame); });
    for (const size_t index : std::span(shown.begin(), overAll)) {
        if (!inForeground(index)) drawWork(index);
    }
    meshes_.draw(scene, context.visible.culler, context.lights, {.without = context.visible.without, .blends = true});
    std::for_each(overAll, shown.end(), drawWork);
}

SceneTarget SceneLayers::drawOnce(const View& view, const VisibleSet& visible, const FrameContext& context) {
    const Frame& frame = context.frame;
    const std::vector<size_t> shown = inDrawOrder(frame, visible);
    update(shown, context);

    secondaryView_.reserve(view.size(), false);
    const SceneTarget scene{secondaryView_, view};
    LightList lights = context.lights;
    lights.probes = nullptr;
    HallLayer hall = newHallLayer();
    draw(scene, hall, shown, context.secondaryView(visible, lights));
    return scene;
}

}  // namespace player
