#include "render/work.hpp"

#include <algorithm>

#include "render/surroundings.hpp"

namespace render {
namespace {

void setParameter(const gl::Program& program, const glsl::Parameter& parameter, glm::vec4 value) {
    const std::string name = parameter.name + glsl::kAuthorSuffix + "Uniform";
    if (parameter.type == "int") program.set(name, static_cast<int>(value.x));
    if (parameter.type == "float" || parameter.type == "bool") program.set(name, value.x);
    if (parameter.type == "vec2") program.set(name, glm::vec2(value));
    if (parameter.type == "vec3") program.set(name, glm::vec3(value));
    if (parameter.type == "vec4") program.set(name, value);
}

}  // namespace

Work::Work(const scene::Gallery& gallery, size_t index) : gallery_(gallery), index_(index), tuning_(exhibit().tuning) {
    if (!exhibit().error.empty()) fail(exhibit().error);
}

void Work::fail(std::string error) {
    status_ = Status::Failed;
    error_ = std::move(error);
    programs_.clear();
}

void Work::follow(const Frame& frame) {
    const auto time = static_cast<float>(frame.time);
    const bool animated = std::ranges::any_of(programs_, [](const auto& entry) { return entry.second.reads("uTime"); });
    change_ = animated && time != time_ ? Change::Gradual : Change::None;
    time_ = time;
    if (tuning_ != frame.tunings[index_]) {
        change_ = Change::Sudden;
        tuning_ = frame.tunings[index_];
    }
}

const gl::Program& Work::use(const std::string& vertex, const std::string& fragment) {
    const scene::Exhibit& own = exhibit();
    auto found = programs_.find(fragment);
    if (found == programs_.end()) {
        gl::Program program(glsl::engineShader(vertex), exhibitShader(own.source, glsl::engineFile(fragment)),
                            own.file);
        found = programs_.emplace(fragment, std::move(program)).first;
    }
    const gl::Program& program = found->second.use();
    program.set("uTime", time_)
        .set("uHalfSize", own.box.halfSize)
        .set("uMetresPerUnit", own.box.scale)
        .set("uWorldFromObject", own.box.worldFromObject())
        .set("uLight", own.box.toObject(tuning_.light))
        .set("uChange", static_cast<int>(change_));
    describeSurroundings(program, gallery_, own.room);
    for (const glsl::Parameter& parameter : own.source.parameters) {
        const auto value = tuning_.values.find(parameter.name);
        if (value != tuning_.values.end()) setParameter(program, parameter, value->second);
    }
    return program;
}

}  // namespace render
