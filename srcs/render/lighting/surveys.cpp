#include "render/lighting/surveys.hpp"

#include <algorithm>

#include "render/lighting/light_list.hpp"

namespace render {
namespace {

/// A change of less than this share is not worth lighting the room again, while more changes are on their way.
bool isMuchTheSame(const Glow& a, const Glow& b) {
    constexpr float kShare = 0.1F;
    const glm::vec3 power = a.mean * a.radius * a.radius;
    return glm::distance(power, b.mean * b.radius * b.radius) < kShare * glm::length(power) &&
           glm::distance(a.centre, b.centre) < kShare * a.radius;
}

/// For what only the clock has changed. A dark work is looked at now and then, in case it lights up.
float sidesInAFrame(const Work& work, const std::optional<Glow>& glow, const FrameContext& context) {
    constexpr float kForDark = 0.04F;
    if (!glow) return std::ranges::count(context.visible.seen, work.index()) > 0 ? kForDark : 0;
    const Frame& frame = context.frame;
    if (!context.visible.culler.mayShow(glow->bounds())) return 0;
    return !work.gallery().hasHall()
               ? kForDark
               : 0.1F * frame.quality.upkeepRate * screenCoverage(work.exhibit().box, frame.camera);
}

}  // namespace

void Surveys::update(const FrameContext& context, Works& works) {
    blank_.resize({3, 3});
    decltype(entries_) kept;
    glows_.clear();
    unsettled_ = false;
    for (const size_t index : context.visible.nearby) {
        Work& work = works[index];
        if (!work.isMarched()) continue;
        kept.insert(entries_.extract(work.id()));
        Entry& entry = kept.try_emplace(work.id(), Entry{SideSurvey(work.exhibit())}).first->second;
        advance(entry, work, context);
        if (entry.glow) glows_.push_back(*entry.glow);
    }
    entries_ = std::move(kept);
}

void Surveys::advance(Entry& entry, Work& work, const FrameContext& context) {
    const bool still = context.frame.isStill();
    bool answered = entry.survey.collect(still);
    if (!entry.survey.isWaiting()) {
        const int count = entry.survey.sideCount();
        const float rate = sidesInAFrame(work, entry.glow, context);
        const bool urgent = work.change() == Change::Sudden;
        ask(entry.survey, still ? entry.pace.all(count) : entry.pace.next(count, work.version(), rate, urgent), work,
            context);
        answered = entry.survey.collect(still) || answered;
    }
    unsettled_ = unsettled_ || entry.pace.isCatchingUp() || (entry.survey.isWaiting() && !entry.pace.isDrifting());
    if (!answered) return;

    const std::optional<Glow> glow = entry.survey.glow(work.gallery(), work.exhibit());
    if (glow && entry.glow && !still && entry.pace.isDrifting() && isMuchTheSame(*glow, *entry.glow)) return;
    entry.glow = glow;
    if (entry.glow) entry.glow->version = ++versions_;
}

void Surveys::ask(SideSurvey& survey, int sides, Work& work, const FrameContext& context) const {
    if (sides == 0) return;
    const scene::Exhibit& exhibit = work.exhibit();
    const Light unlit{work.id(), exhibit.tuning.light, {exhibit.box, exhibit.tuning.light}, glm::vec3(0)};
    const LightList dark{.lights = {unlit}, .atlas = context.lights.atlas, .ambient = false};
    // A window is surveyed from the hall, even while the visitor is in its world.
    std::optional<Frame> inHall;
    if (context.frame.beyond) inHall.emplace(context.frame).beyond.reset();
    const FrameContext inDark{.frame = inHall ? *inHall : context.frame,
                              .visible = context.visible,
                              .lights = dark,
                              .meshes = context.meshes,
                              .scratch = context.scratch,
                              .progress = context.progress,
                              .keepsHistory = false};
    for (int i = 0; i < sides; ++i) survey.askNext(work, blank_, inDark);
}

Polish Surveys::polishOf(const Work& work) const {
    if (work.polish() != Polish::Unknown) return work.polish();
    const auto found = entries_.find(work.id());
    return found != entries_.end() ? found->second.survey.polish() : Polish::Dull;
}

}  // namespace render
