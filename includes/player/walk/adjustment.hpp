// What a visitor has changed about a work, in a form that outlasts changes to the work and to its place.
#pragma once

#include "show/exhibit.hpp"

namespace player {

struct Adjustment {
    std::map<std::string, glm::vec4> values;
    std::optional<glm::vec3> light;  ///< in the work's own coordinates

    /// The values, and the light, in which `tuning` differs from the work's own.
    static Adjustment of(const show::Exhibit& exhibit, const show::Tuning& tuning);

    /// Values for parameters that the work no longer has are passed over.
    void applyTo(const show::Exhibit& exhibit, show::Tuning& tuning) const;
};

}  // namespace player
