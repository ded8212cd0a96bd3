// What a visitor has changed about a work, in a form that outlasts changes to the work and to its place.
#pragma once

#include "scene/gallery.hpp"

namespace scene {

struct Adjustment {
    std::map<std::string, glm::vec4> values;
    std::optional<glm::vec3> light;  ///< in the work's own coordinates

    /// Where `tuning` differs from the work's own.
    static Adjustment of(const Exhibit& exhibit, const Tuning& tuning);

    /// Values for parameters that the work no longer has are passed over.
    void applyTo(const Exhibit& exhibit, Tuning& tuning) const;
};

}  // namespace scene
