#include "player/lighting/emissive_lights.hpp"

#include "player/hall/mesh_pass.hpp"

namespace player {
namespace {

/// A change of less than this share is not worth lighting the room again, while more changes are on their way.
bool isMuchTheSame(const EmissiveLight& a, const EmissiveLight& b) {
    constexpr float kShare = 0.1F;
    const glm::vec3 power = a.mean * a.radius * a.radius;
    return glm::distance(power, b.mean * b.radius * b.radius) < kShare * glm::length(power) &&
           glm::distance(a.centre, b.centre) < kShare * a.radius;
}

/// A dark work is looked at now and then, in case it lights up. So is a work alone, whose light falls on nothing.
float prominenceOf(const Work& work, const std::optional<EmissiveLight>& emissive, const FrameContext& context) {
    const float nowAndThen = 1 / context.frame.quality.cacheRefreshHz;
    if (!emissive) return std::ranges::count(context.visible.seen, work.index()) > 0 ? nowAndThen : 0;
    if (!context.visible.culler.mayShow(emissive->bounds())) return 0;
    return context.meshes.empty() ? nowAndThen : screenCoverage(work.exhibit().box, context.frame.camera);
}

/// Calls `march` so many times, with a context in which no light falls on the work.
void repeatInDark(int times, const Work& work, const FrameContext& context,
                  const std::function<void(const FrameContext&)>& march) {
    if (times == 0) return;
    const show::Exhibit& exhibit = work.exhibit();
    const Light unlit{work.id(), exhibit.tuning.light, {exhibit.box, exhibit.tuning.light}, glm::vec3(0)};
    const LightList dark{.lights = {unlit}, .atlas = context.lights.atlas, .ambient = false};
    for (int i = 0; i < times; ++i) march(context.secondaryView(context.visible, dark));
}

}  // namespace

void EmissiveLights::update(const FrameContext& context, Works& works) {
    blank_.resize({3, 3});
    std::erase_if(entries_, [&](const auto& each) { return works[each.first].status() != Status::Ready; });
    lights_.clear();
    unsettled_ = false;
    for (const size_t index : context.visible.nearby) {
        auto* work = works[index].as<MarchedWork>();
        if (work == nullptr) continue;
        Entry& entry = entries_.try_emplace(index, Entry{EmissionCapture(work->exhibit())}).first->second;
        advance(entry, *work, context);
        advanceGobo(entry, *work, context);
        if (entry.emissive) lights_.push_back(*entry.emissive);
    }
    // A work that is out of sight keeps its light, or each turn of the head would capture it and relight its room
    // again.
    for (const auto& [index, entry] : entries_) {
        if (entry.emissive && std::ranges::count(context.visible.nearby, index) == 0)
            lights_.push_back(*entry.emissive);
    }
}

void EmissiveLights::advance(Entry& entry, MarchedWork& work, const FrameContext& context) {
    const bool wait = context.frame.quality.exact;
    bool answered = entry.capture.collect(wait);
    if (!entry.capture.isWaiting()) {
        const int steps = context.scheduler.plan(entry.job, work.stamp(), prominenceOf(work, entry.emissive, context));
        repeatInDark(std::min(steps, entry.capture.sideCount()), work, context,
                     [&](const FrameContext& dark) { entry.capture.askNext(work, blank_, dark); });
        answered = entry.capture.collect(wait) || answered;
    }
    unsettled_ = unsettled_ || (entry.capture.isWaiting() && (entry.job.isCatchingUp() || !entry.job.isDrifting()));
    if (!answered) return;

    const std::optional<EmissiveLight> emissive = entry.capture.emissive(work.show(), work.exhibit());
    if (emissive && entry.emissive && entry.job.isDrifting() && isMuchTheSame(*emissive, *entry.emissive)) return;
    entry.emissive = emissive;
    if (entry.emissive) entry.emissive->version = ++versions_;
}

void EmissiveLights::advanceGobo(Entry& entry, MarchedWork& work, const FrameContext& context) {
    constexpr float kAcrossRoom = 16;  // metres
    const std::optional<glm::vec4>& flame = work.exhibit().source.flame;
    if (!flame || !entry.emissive || context.meshes.empty()) return;
    if (!entry.gobo) entry.gobo = std::make_shared<Gobo>(work.exhibit().box, *flame);
    const int faces = context.scheduler.plan(entry.goboJob, work.stamp(), prominenceOf(work, entry.emissive, context));
    repeatInDark(faces, work, context, [&](const FrameContext& dark) { entry.gobo->drawNextFace(work, blank_, dark); });
    if (!entry.gobo->isWhole()) return;
    entry.emissive->gobo = entry.gobo;
    entry.emissive->reach = std::max(entry.emissive->reach, kAcrossRoom);
    if (faces > 0) entry.emissive->version = ++versions_;
}

RoughnessClass EmissiveLights::roughnessClassOf(const Work& work) const {
    if (work.roughnessClass() != RoughnessClass::Unknown) return work.roughnessClass();
    const auto found = entries_.find(work.index());
    return found != entries_.end() ? found->second.capture.roughnessClass() : RoughnessClass::Dull;
}

}  // namespace player
