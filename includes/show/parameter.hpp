// An exhibit's parameters, and named sets of their values.
#pragma once

#include "show/shader_code.hpp"

namespace show {

struct Parameter {
    std::string name;
    std::string type;  ///< float, int, bool, vec2, vec3 or vec4
    std::string label;
    std::optional<glm::vec2> range{};
    std::optional<glm::vec4> initial{};  ///< empty for a formula, which only the driver evaluates

    /// The uniform's name in the rewritten code that the driver compiles.
    std::string uniform() const { return driverName(name); }
    int components() const { return type.starts_with("vec") ? type.back() - '0' : 1; }

    /// Whether it is best chosen as a colour, by its range or by a word in its name or its label.
    bool isColour() const;

    /// Whether `valueFrom` could have made that value.
    bool accepts(glm::vec4 value) const;
    /// A user's numbers as a value of this type. Errors point at `where`.
    glm::vec4 valueFrom(const std::vector<double>& numbers, const core::Location& where) const;
};

/// Values for some of a work's parameters: `#pragma preset "Classic" scale = 2, tint = vec3(1, 0.5, 0)`
struct Preset {
    std::string name;
    std::map<std::string, glm::vec4> values;
};

}  // namespace show
