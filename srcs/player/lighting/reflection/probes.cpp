#include "player/lighting/reflection/probes.hpp"

#include <bit>

#include "player/frame/scene_layers.hpp"

namespace player {
namespace {

static_assert(kProbeFaces.steps == ReflectionProbe::kFaces + 1);

int sideFor(const core::Box& box, RoughnessClass roughnessClass, const Frame& frame) {
    if (!frame.quality.exact)
        return roughnessClass == RoughnessClass::Polished && screenCoverage(box, frame.camera) > 0.3F ? 256 : 128;
    const float pixels = screenCoverage(box, frame.camera) * static_cast<float>(frame.size.y);
    return static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::clamp(1.5F * pixels, 64.F, 1024.F))));
}

/// The clock's changes hardly show in a blurred reflection.
float prominenceOf(const core::Box& box, RoughnessClass roughnessClass, const Frame& frame) {
    const float coverage = screenCoverage(box, frame.camera);
    return coverage * coverage * (roughnessClass == RoughnessClass::Satin ? 0.05F : 1);
}

}  // namespace

HistoryValidity Probes::update(const Wanted& wanted, SceneLayers& layers, const FrameContext& context) {
    const Frame& frame = context.frame;
    std::erase_if(entries_,
                  [&](const auto& entry) { return std::ranges::count(context.visible.nearby, entry.first) == 0; });
    HistoryValidity change = HistoryValidity::Valid;
    for (const auto& [index, roughnessClass] : wanted) {
        const Work& work = layers.works()[index];

        if (screenCoverage(work.exhibit().box, frame.camera) < frame.quality.smallestProbed) {
            if (const auto kept = entries_.find(index); kept != entries_.end()) kept->second.catchingUp = false;
            continue;
        }
        const core::Box& box = work.exhibit().box;
        const int side = sideFor(box, roughnessClass, frame);
        Entry& entry = entries_[index];
        // A probe only grows, and shows the smaller one until it is whole, or the reflections would blink.
        if (!entry.probe || entry.probe->side() < side) {
            entry.probe = std::make_shared<ReflectionProbe>(box.centre, side);
            entry.step = 0;
            entry.job = CacheJob(kProbeFaces);
        }

        std::vector<size_t> inRoom;
        std::ranges::copy_if(context.visible.nearby, std::back_inserter(inRoom),
                             [&](size_t other) { return layers.works()[other].exhibit().room == work.exhibit().room; });
        // The probe does not show its own work, whose edits only change the light in the room.
        Stamp stamp = layers.works().stampOf(inRoom) + Stamp{0, context.lights.versionIn(work.exhibit().room)};
        stamp.edits -= work.stamp().edits;
        const int steps = context.scheduler.plan(entry.job, stamp, prominenceOf(box, roughnessClass, frame));
        const bool wasWhole = entry.shown == entry.probe;
        for (int i = 0; i < steps; ++i) takeStep(entry, work, layers, context);
        entry.catchingUp = steps > 0 && (!wasWhole || entry.job.isCatchingUp() || !entry.job.isDrifting());
        if (steps > 0) change = HistoryValidity::Relit;
    }
    return change;
}

void Probes::takeStep(Entry& entry, const Work& work, SceneLayers& layers, const FrameContext& context) {
    const int step = std::exchange(entry.step, (entry.step + 1) % kProbeFaces.steps);
    ++entry.version;
    if (step == ReflectionProbe::kFaces) {
        entry.probe->prefilter();
        entry.shown = entry.probe;
        return;
    }
    const View view = entry.probe->viewOfFace(step);
    const VisibleSet visible = context.visible.from(view.camera, {work.show(), view.camera, 1}, work.index());
    entry.probe->fillFace(step, layers.drawOnce(view, visible, context),
                          AmbientModel::of(work.show(), work.exhibit().room));
}

const ReflectionProbe* Probes::of(size_t exhibit) const {
    const auto found = entries_.find(exhibit);
    return found != entries_.end() ? found->second.shown.get() : nullptr;
}

}  // namespace player
