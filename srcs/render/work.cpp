#include "render/work.hpp"

#include <algorithm>

#include "render/surroundings.hpp"

namespace render {

void setParameter(const gl::Program& program, const glsl::Parameter& parameter, glm::vec4 value) {
    const std::string name = parameter.name + glsl::kAuthorSuffix + glsl::kUniformSuffix;
    if (parameter.type == "int") program.set(name, static_cast<int>(value.x));
    if (parameter.type == "float" || parameter.type == "bool") program.set(name, value.x);
    if (parameter.type == "vec2") program.set(name, glm::vec2(value));
    if (parameter.type == "vec3") program.set(name, glm::vec3(value));
    if (parameter.type == "vec4") program.set(name, value);
}

Work::Work(const scene::Gallery& gallery, size_t index) : gallery_(gallery), index_(index), state_{exhibit().tuning} {
    if (!exhibit().error.empty()) fail(exhibit().error);
}

void Work::fail(std::string error) {
    status_ = Status::Failed;
    error_ = std::move(error);
    programs_.clear();
}

bool Work::animated(const std::string& fragment) const {
    return std::ranges::any_of(programs_, [&](const auto& entry) {
        const auto reads = [&](const char* clock) { return entry.second.reads(clock); };
        return (fragment.empty() || entry.first.first == fragment) &&
               std::ranges::any_of(std::array{"uTime", "iTime", "iFrame", "iDate"}, reads);
    });
}

void Work::follow(const Frame& frame) {
    const double period = exhibit().source.period;
    const double time = period > 0 ? std::fmod(frame.time, period) : frame.time;
    change_ = time != state_.time && animated() ? Change::Gradual : Change::None;
    if (state_.tuning != frame.tunings[index_]) change_ = Change::Sudden;
    state_ = {frame.tunings[index_], time};
}

const gl::Program& Work::use(const std::string& vertex, const std::string& fragment, std::vector<std::string> defined) {
    const scene::Exhibit& own = exhibit();
    if (solo()) defined.emplace_back("SOLO");
    auto found = programs_.find({fragment, defined});
    if (found == programs_.end()) {
        const auto text = exhibitShader(own.source, glsl::engineFile(fragment), defined);
        found = programs_.try_emplace({fragment, defined}, glsl::engineShader(vertex), text, own.file).first;
    }
    const gl::Program& program = found->second.use();
    program.set("uTime", static_cast<float>(state_.time))
        .set("uHalfSize", own.box.halfSize)
        .set("uMetresPerUnit", own.box.scale)
        .set("uWorldFromObject", own.box.worldFromObject())
        .set("uLight", own.box.toObject(state_.tuning.light))
        .set("uChange", static_cast<int>(change_));
    describeSurroundings(program, gallery_, own.room);
    for (const glsl::Parameter& parameter : own.source.parameters) {
        const auto value = state_.tuning.values.find(parameter.name);
        if (value != state_.tuning.values.end()) setParameter(program, parameter, value->second);
    }
    return program;
}

}  // namespace render
