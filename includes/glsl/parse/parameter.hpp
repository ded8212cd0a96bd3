// An exhibit's parameters: `uniform float thickness = 0.05;  // [0.01, 0.3] Wall thickness`
#pragma once

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>
#include <map>

#include "glsl/parse/declarations.hpp"
#include "glsl/rewrite/own_names.hpp"

namespace glsl {

struct Parameter {
    std::string name;
    std::string type;  ///< float, int, bool, vec2, vec3 or vec4
    std::string label;
    std::optional<glm::vec2> range{};
    std::optional<glm::vec4> initial{};  ///< empty for a formula, which only the driver evaluates

    /// The uniform's name in the rewritten code that the driver compiles.
    std::string uniform() const { return driverName(name); }
    int components() const { return type.starts_with("vec") ? type.back() - '0' : 1; }

    /// Whether `valueFrom` could have made that value.
    bool accepts(glm::vec4 value) const;
    /// A user's numbers as a value of this type. Errors point at `where`.
    glm::vec4 valueFrom(const std::vector<double>& numbers, const base::Location& where) const;
};

/// Values for some of a work's parameters: `#pragma preset "Classic" scale = 2, tint = vec3(1, 0.5, 0)`
struct Preset {
    std::string name;
    std::map<std::string, glm::vec4> values;
};

/// From the tokens that follow `#pragma preset`.
Preset presetIn(TokenSpan words, const std::vector<Parameter>& parameters);

/// The values of a comma-separated list of literals. Empty if the list holds anything else.
std::vector<double> literalsIn(TokenSpan list);

std::vector<Parameter> parametersIn(const std::vector<Declaration>& declarations);

}  // namespace glsl
