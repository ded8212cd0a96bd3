#include "player/works/work.hpp"

#include "gl/caps.hpp"
#include "player/sound/piece.hpp"
#include "player/sound/sound_pass.hpp"
#include "player/works/abilities.hpp"

namespace player {
namespace {

std::map<std::string_view, KindRegistration::Factory>& factories() {
    static std::map<std::string_view, KindRegistration::Factory> all;
    return all;
}

/// No two edits have one number, so a cache cannot take a work that was made anew for the old one.
uint64_t nextEdit() {
    static uint64_t edits = 0;
    return ++edits;
}

/// A canvas that fills the view has its visitor square before it.
glm::vec3 visitorOf(const Work& work, const Frame& frame) {
    constexpr glm::vec3 kSquareBefore{0, 0, 1.5F};
    const auto* flat = work.as<FlatWork>();
    if (flat == nullptr || !flat->readsAny({show::Quantity::Visitor})) return glm::vec3(0);
    const core::Box& box = work.exhibit().box;
    return frame.fullscreenCanvas == work.index() ? kSquareBefore
                                                  : box.toObject(frame.placeInHall(work.show())) / (2 * box.halfSize.y);
}

}  // namespace

KindRegistration KindRegistration::add(std::string_view kind, Factory factory) {
    factories()[kind] = factory;
    return {};
}

std::unique_ptr<Work> makeWork(const show::Show& show, size_t index) {
    return factories().at(show.exhibits[index].kind().name)(show, index);
}

Work::Work(const show::Show& show, size_t index)
    : show_(show),
      index_(index),
      id_(exhibit().id()),
      error_(exhibit().error),
      state_{exhibit().tuning},
      stamp_{nextEdit()} {
    if (!error_.empty()) status_ = Status::Failed;
    if (const auto& pass = exhibit().source.sound) soundPass_ = std::make_unique<SoundPass>(*this, *pass);
}

Work::~Work() = default;

void Work::follow(const Frame& frame) {
    const show::Tuning& tuning = frame.tunings[index_];
    const double period = exhibit().source.period;
    const double own = std::max(frame.time + tuning.timeShift, 0.0);
    const double time = period > 0 ? std::fmod(own, period) : own;
    const glm::vec3 visitor = visitorOf(*this, frame);
    change_ = (time != state_.time && animated()) || visitor != state_.visitor ? HistoryValidity::Animated
                                                                               : HistoryValidity::Valid;
    if (state_.tuning != tuning) {
        change_ = tuning.ramping ? HistoryValidity::Animated : HistoryValidity::Invalid;
        ++retunings_;
    }
    if (track_ != frame.heard() && listens()) change_ = HistoryValidity::Invalid;
    track_ = frame.heard();
    if (change_ != HistoryValidity::Valid) ++stamp_.drift;
    const bool jumped = change_ == HistoryValidity::Animated && std::abs(time - state_.time) > 1;
    if (change_ == HistoryValidity::Invalid || jumped) stamp_.edits = nextEdit();
    state_ = {tuning, time, visitor};
    trackTime_ = frame.time;
    exact_ = frame.quality.exact;
}

const show::Track& Work::track() const { return track_ ? *track_ : piece(); }

const gl::Texture& Work::sound(double earlier) const { return sound_.of(track(), trackTime_ - earlier); }

void Work::setParameters(const gl::Program& program, const show::Tuning& tuning) const {
    for (const show::Parameter& parameter : exhibit().source.parameters) {
        const auto found = tuning.values.find(parameter.name);
        if (found != tuning.values.end()) program.setIfActive(parameter.uniform(), parameter.type, found->second);
    }
}

show::Loops Work::loops() const {
    return exhibit().trusted || gl::caps().software ? show::Loops::Free : show::Loops::Bounded;
}

}  // namespace player
