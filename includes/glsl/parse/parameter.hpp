// An exhibit's parameters: `uniform float thickness = 0.05;  // [0.01, 0.3] Wall thickness`
#pragma once

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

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

/// The values of a comma-separated list of literals. Empty if the list holds anything else.
std::vector<double> literalsIn(TokenSpan list);

std::vector<Parameter> parametersIn(const std::vector<Declaration>& declarations);

}  // namespace glsl
