#include "render/work.hpp"

#include <algorithm>

#include "audio/piece.hpp"
#include "gl/context.hpp"
#include "glsl/dialects/canvas_shader.hpp"
#include "render/surroundings.hpp"

namespace render {

void setParameter(const gl::Program& program, const glsl::Parameter& parameter, glm::vec4 value) {
    const std::string name = parameter.uniform();
    if (parameter.type == "int") program.set(name, static_cast<int>(value.x));
    if (parameter.type == "float" || parameter.type == "bool") program.set(name, value.x);
    if (parameter.type == "vec2") program.set(name, glm::vec2(value));
    if (parameter.type == "vec3") program.set(name, glm::vec3(value));
    if (parameter.type == "vec4") program.set(name, value);
}

Work::Work(const scene::Gallery& gallery, size_t index) : gallery_(&gallery), index_(index), state_{exhibit().tuning} {
    if (!exhibit().error.empty()) fail(exhibit().error);
}

void Work::fail(std::string error) {
    status_ = Status::Failed;
    error_ = std::move(error);
    programs_.clear();
}

void Work::release() {
    if (status_ == Status::Ready) status_ = Status::Pending;
    programs_.clear();
}

bool Work::animated(const std::string& fragment) const {
    if (kind() == glsl::Kind::Canvas) {
        return listens() ||
               reads({"iTime", "iGlobalTime", "uTime", "iFrame", "iDate", "iChannelTime", "time", "u_time", "u_date"});
    }
    return std::ranges::any_of(programs_, [&](const auto& entry) {
        return (fragment.empty() || entry.first.first == fragment) &&
               (entry.second.reads("uTime") || entry.second.reads("uSound"));
    });
}

bool Work::reads(std::initializer_list<const char*> uniforms) const {
    return std::ranges::any_of(programs_, [&](const auto& entry) {
        return std::ranges::any_of(uniforms,
                                   [&](const char* name) { return entry.second.reads(glsl::driverName(name)); });
    });
}

bool Work::listens() const {
    return std::ranges::any_of(exhibit().source.passes,
                               [](const auto& pass) { return pass.reads(glsl::Channel::Source::Sound); }) ||
           std::ranges::any_of(programs_, [](const auto& entry) { return entry.second.reads("uSound"); });
}

const gl::Texture& Work::sound(double earlier) const {
    return sound_.of(track_ ? *track_ : audio::piece(), trackTime_ - earlier);
}

void Work::follow(const Frame& frame) {
    const scene::Tuning& tuning = frame.tunings[index_];
    const double period = exhibit().source.period;
    const double own = std::max(frame.time + tuning.timeShift, 0.0);
    const double time = period > 0 ? std::fmod(own, period) : own;
    change_ = time != state_.time && animated() ? Change::Gradual : Change::None;
    if (state_.tuning != tuning) change_ = tuning.ramping ? Change::Gradual : Change::Sudden;
    state_ = {tuning, time};
    track_ = frame.sound;
    trackTime_ = frame.time;
}

/// A loop may turn endless long after its trial. llvmpipe ends it by itself, but a GPU would hang.
glsl::Loops Work::loops() const {
    return exhibit().builtIn() || gl::isSoftware() ? glsl::Loops::Free : glsl::Loops::Bounded;
}

const gl::Program& Work::use(const std::string& vertex, const std::string& fragment, std::vector<std::string> defined) {
    const scene::Exhibit& own = exhibit();
    if (solo()) defined.emplace_back("SOLO");
    auto found = programs_.find({fragment, defined});
    if (found == programs_.end()) {
        const auto text = exhibitShader(own.source, glsl::engineFile(fragment), defined, loops());
        found = programs_.try_emplace({fragment, defined}, glsl::engineShader(vertex), text, own.file).first;
    }
    describeTo(found->second.use());
    return found->second;
}

const gl::Program& Work::use(size_t pass) {
    const scene::Exhibit& own = exhibit();
    const std::pair key(std::to_string(pass), std::vector<std::string>());
    if (!programs_.contains(key)) {
        const auto text = canvasShader(own.source.passes[pass], loops());
        programs_.try_emplace(key, glsl::engineShader("canvas.vert"), text, own.file);
    }
    return programs_.at(key).use();
}

void Work::describeTo(const gl::Program& program) const {
    const scene::Exhibit& own = exhibit();
    program.set("uTime", static_cast<float>(state_.time))
        .set("uHalfSize", own.box.halfSize)
        .set("uMetresPerUnit", own.box.scale)
        .set("uWorldFromObject", own.box.worldFromObject())
        .set("uLight", own.box.toObject(state_.tuning.light))
        .set("uChange", static_cast<int>(change_));
    if (program.reads("uSound")) program.set("uSound", sound());
    describeSurroundings(program, *gallery_, own.room);
    for (const glsl::Parameter& parameter : own.source.parameters) {
        const auto value = state_.tuning.values.find(parameter.name);
        if (value != state_.tuning.values.end()) setParameter(program, parameter, value->second);
    }
}

}  // namespace render
