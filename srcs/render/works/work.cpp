#include "render/works/work.hpp"

#include <algorithm>

#include "audio/piece.hpp"
#include "gl/context.hpp"
#include "render/canvas/sound_pass.hpp"

namespace render {
namespace {

std::map<std::string_view, KindRegistration::Factory>& factories() {
    static std::map<std::string_view, KindRegistration::Factory> all;
    return all;
}

}  // namespace

KindRegistration KindRegistration::add(std::string_view kind, Factory factory) {
    factories()[kind] = factory;
    return {};
}

std::unique_ptr<Work> makeWork(const scene::Gallery& gallery, size_t index) {
    return factories().at(gallery.exhibits[index].kind().name)(gallery, index);
}

Work::Work(const scene::Gallery& gallery, size_t index)
    : gallery_(gallery), index_(index), id_(exhibit().id()), error_(exhibit().error), state_{exhibit().tuning} {
    if (!error_.empty()) status_ = Status::Failed;
    if (const auto& pass = exhibit().source.sound) voice_ = std::make_unique<SoundPass>(*this, *pass);
}

Work::~Work() = default;

void Work::follow(const Frame& frame) {
    const scene::Tuning& tuning = frame.tunings[index_];
    const double period = exhibit().source.period;
    const double own = std::max(frame.time + tuning.timeShift, 0.0);
    const double time = period > 0 ? std::fmod(own, period) : own;
    change_ = time != state_.time && animated() ? Change::Gradual : Change::None;
    if (state_.tuning != tuning) change_ = tuning.ramping ? Change::Gradual : Change::Sudden;
    if (track_ != frame.heard() && listens()) change_ = Change::Sudden;
    track_ = frame.heard();
    if (change_ != Change::None) ++version_;
    state_ = {tuning, time};
    trackTime_ = frame.time;
    inStill_ = frame.isStill();
}

const audio::Track& Work::track() const { return track_ ? *track_ : audio::piece(); }

const gl::Texture& Work::sound(double earlier) const { return sound_.of(track(), trackTime_ - earlier); }

void Work::offerParameters(const gl::Program& program, const scene::Tuning& tuning) const {
    for (const glsl::Parameter& parameter : exhibit().source.parameters) {
        const auto found = tuning.values.find(parameter.name);
        if (found == tuning.values.end()) continue;
        const std::string name = parameter.uniform();
        const glm::vec4 value = found->second;
        if (parameter.type == "bool") program.offer(name, value.x != 0);
        if (parameter.type == "int") program.offer(name, static_cast<int>(value.x));
        if (parameter.type == "float") program.offer(name, value.x);
        if (parameter.type == "vec2") program.offer(name, glm::vec2(value));
        if (parameter.type == "vec3") program.offer(name, glm::vec3(value));
        if (parameter.type == "vec4") program.offer(name, value);
    }
}

glsl::Loops Work::loops() const {
    return exhibit().builtIn() || gl::isSoftware() ? glsl::Loops::Free : glsl::Loops::Bounded;
}

Work::State Work::shape() {
    return {{.values = state_.tuning.values, .ramping = state_.tuning.ramping}, shapeMoves() ? state_.time : 0};
}

}  // namespace render
