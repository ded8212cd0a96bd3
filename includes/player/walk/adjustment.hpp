// What a visitor has changed about a work, in a form that outlasts changes to the work and to its place.
#pragma once

#include "show/exhibit.hpp"

namespace player {

struct Adjustment {
    std::map<std::string, glm::vec4> values;
    std::optional<glm::vec3> light;  ///< in the work's own coordinates

    /// The values, and the light, in which `tuning` differs from the work's own.
    static Adjustment of(const show::Exhibit& exhibit, const show::Tuning& tuning) {
        Adjustment adjustment;
        for (const auto& [name, value] : tuning.values) {
            const auto own = exhibit.tuning.values.find(name);
            if (own == exhibit.tuning.values.end() || own->second != value) adjustment.values[name] = value;
        }
        if (tuning.light != exhibit.tuning.light) adjustment.light = exhibit.box.toObject(tuning.light);
        return adjustment;
    }

    /// Values for parameters that the work no longer has are passed over.
    void applyTo(const show::Exhibit& exhibit, show::Tuning& tuning) const {
        for (const show::Parameter& parameter : exhibit.source.parameters) {
            if (values.contains(parameter.name) && parameter.accepts(values.at(parameter.name)))
                tuning.values[parameter.name] = values.at(parameter.name);
        }
        if (light) tuning.light = exhibit.box.toWorld(*light);
    }
};

}  // namespace player
