#include "player/walk/adjustment.hpp"

namespace player {

Adjustment Adjustment::of(const show::Exhibit& exhibit, const show::Tuning& tuning) {
    Adjustment adjustment;
    for (const auto& [name, value] : tuning.values) {
        const auto own = exhibit.tuning.values.find(name);
        if (own == exhibit.tuning.values.end() || own->second != value) adjustment.values[name] = value;
    }
    if (tuning.light != exhibit.tuning.light) adjustment.light = exhibit.box.toObject(tuning.light);
    return adjustment;
}

void Adjustment::applyTo(const show::Exhibit& exhibit, show::Tuning& tuning) const {
    for (const show::Parameter& parameter : exhibit.source.parameters) {
        if (values.contains(parameter.name) && parameter.accepts(values.at(parameter.name)))
            tuning.values[parameter.name] = values.at(parameter.name);
    }
    if (light) tuning.light = exhibit.box.toWorld(*light);
}

}  // namespace player
