#include "studio/import/selection.hpp"

#include "studio/glsl/adapt/adaptation.hpp"
#include "studio/import/collection.hpp"

namespace studio {

Gallery collectAsAsked(const Selection& selection) {
    Gallery gallery = collect(selection.paths, selection.pictures);
    std::map<std::string, const show::Kind*> kinds;  // by the works' own spellings of their names
    for (const auto& [name, kind] : selection.kinds) {
        const bool known = !name.empty() && (selection.namesMustExist || gallery.find(name));
        kinds[known ? gallery.exhibits[gallery.indexOf(name)].name : name] = kind;
    }
    for (Exhibit& exhibit : gallery.exhibits) {
        const bool named = kinds.contains(exhibit.name);
        if (!exhibit.error.empty() || (!named && !kinds.contains(""))) continue;
        const bool hung = exhibit.hangs();
        if (!selection.distance.empty()) exhibit.source.distance = selection.distance;
        try {
            glsl::become(exhibit.source, *kinds.at(named ? exhibit.name : ""), {exhibit.file});
            exhibit.recast = true;
        } catch (const core::Error& fault) {
            if (named || gallery.exhibits.size() == 1) exhibit.error = fault.what();
        }
        if (!selection.distance.empty() && exhibit.error.empty() && !exhibit.source.adapter &&
            (named || gallery.exhibits.size() == 1))
            gallery.warnings.push_back(
                core::describe({exhibit.file}, "warning",
                               "--distance has no effect here, since it is only for a canvas that becomes a solid"));
        // A place on a wall does not suit a plinth.
        if (exhibit.hangs() != hung)
            exhibit.hints = {.where = exhibit.hints.where,
                             .room = exhibit.hints.room,
                             .title = exhibit.hints.title,
                             .about = exhibit.hints.about};
    }
    return gallery;
}

void Overrides::applyTo(Gallery& gallery) const {
    for (const auto& [name, preset] : presets) gallery.exhibits[gallery.indexOf(name)].choosePreset(preset, {});
    for (const Assignment& assignment : assignments)
        gallery.exhibits[gallery.indexOf(assignment.exhibit)].set(assignment.parameter, assignment.numbers, {});
}

}  // namespace studio
