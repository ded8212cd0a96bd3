#include "player/lighting/reflection/probes.hpp"

#include <bit>

#include "player/frame/scene_layers.hpp"

namespace player {
namespace {

constexpr int kSteps = ReflectionProbe::kFaces + 1;

int sideFor(const core::Box& box, const Frame& frame) {
    if (!frame.isStill()) return frame.quality.pixelsPerRay > kMedium.pixelsPerRay ? 128 : 256;
    const float pixels = screenCoverage(box, frame.camera) * static_cast<float>(frame.size.y);
    return static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::clamp(1.5F * pixels, 64.F, 1024.F))));
}

/// How fast a probe follows the clock, whose changes hardly show in a blurred reflection.
float stepsInAFrame(const core::Box& box, RoughnessClass roughnessClass, const Frame& frame) {
    constexpr float kMost = 2;
    const float coverage = screenCoverage(box, frame.camera);
    return std::min(
        frame.quality.cacheRefreshHz / (roughnessClass == RoughnessClass::Satin ? 300.F : 15.F) * coverage * coverage,
        kMost);
}

}  // namespace

HistoryValidity Probes::update(const Wanted& wanted, SceneLayers& layers, const FrameContext& context) {
    const Frame& frame = context.frame;
    std::erase_if(entries_, [&](const auto& entry) {
        return frame.isStill() ? !wanted.contains(entry.first)
                               : std::ranges::count(context.visible.nearby, entry.first) == 0;
    });
    HistoryValidity change = HistoryValidity::Valid;
    for (const auto& [index, roughnessClass] : wanted) {
        const Work& work = layers.works()[index];
        constexpr float kSmallest = 0.1F;  // of the screen's height; a smaller work makes do with the ambient model
        if (!frame.isStill() && screenCoverage(work.exhibit().box, frame.camera) < kSmallest) {
            if (const auto kept = entries_.find(index); kept != entries_.end()) kept->second.catchingUp = false;
            continue;
        }
        Entry& entry = entryFor(work, frame);
        std::vector<size_t> inRoom;
        std::ranges::copy_if(context.visible.nearby, std::back_inserter(inRoom),
                             [&](size_t other) { return layers.works()[other].exhibit().room == work.exhibit().room; });
        const float rate = stepsInAFrame(work.exhibit().box, roughnessClass, frame);
        const uint64_t version = layers.works().versionOf(inRoom) + context.lights.versionIn(work.exhibit().room);
        const bool urgent = std::ranges::any_of(inRoom, [&](size_t other) {
            return other != work.index() && layers.works()[other].change() == HistoryValidity::Invalid;
        });
        const int steps = frame.isStill() ? entry.slicer.all(kSteps) : entry.slicer.next(kSteps, version, rate, urgent);
        if (frame.isStill()) entry.step = 0;
        for (int i = 0; i < steps; ++i) takeStep(entry, work, layers, context);
        entry.catchingUp = steps > 0 && (entry.slicer.isCatchingUp() || !entry.slicer.isDrifting());
        if (steps > 0) change = HistoryValidity::Relit;
    }
    return change;
}

Probes::Entry& Probes::entryFor(const Work& work, const Frame& frame) {
    const core::Box& box = work.exhibit().box;
    const int side = sideFor(box, frame);
    // A moving picture keeps the probe that it has, or the reflections would blink as the quality adapts.
    auto found = entries_.find(work.index());
    if (found == entries_.end() || (frame.isStill() && found->second.probe.side() != side))
        found = entries_.insert_or_assign(work.index(), Entry{{box.centre, side}}).first;
    return found->second;
}

void Probes::takeStep(Entry& entry, const Work& work, SceneLayers& layers, const FrameContext& context) {
    const int step = std::exchange(entry.step, (entry.step + 1) % kSteps);
    ++entry.version;
    if (step == ReflectionProbe::kFaces) {
        entry.probe.prefilter();
        entry.whole = true;
        return;
    }
    const View view = entry.probe.viewOfFace(step);
    const VisibleSet visible = context.visible.from(view.camera, {work.show(), view.camera, 1}, work.index());
    entry.probe.fillFace(step, layers.drawOnce(view, visible, context),
                         AmbientModel::of(work.show(), work.exhibit().room));
}

const ReflectionProbe* Probes::of(size_t exhibit) const {
    const auto found = entries_.find(exhibit);
    return found != entries_.end() && found->second.whole ? &found->second.probe : nullptr;
}

}  // namespace player
