#include "app/loading/collecting.hpp"

#include "glsl/adapt/adaptation.hpp"
#include "scene/files/collection.hpp"

namespace app {

scene::Gallery collectAsAsked(const Options& options, const std::vector<std::filesystem::path>& paths) {
    scene::Gallery gallery = scene::collect(paths, options.pictures);
    for (const auto& [name, kind] : options.kinds) {
        if (!name.empty() && options.given.contains("--as")) gallery.indexOf(name);  // which names a slip
    }
    for (scene::Exhibit& exhibit : gallery.exhibits) {
        const bool named = options.kinds.contains(exhibit.name);
        if (!exhibit.error.empty() || (!named && !options.kinds.contains(""))) continue;
        const bool hung = exhibit.hangs();
        if (!options.distance.empty()) exhibit.source.distance = options.distance;
        try {
            glsl::become(exhibit.source, *options.kinds.at(named ? exhibit.name : ""), {exhibit.file});
            exhibit.recast = true;
        } catch (const base::Error& fault) {
            if (named || gallery.exhibits.size() == 1) exhibit.error = fault.what();
        }
        // A place on a wall does not suit a plinth.
        if (exhibit.hangs() != hung) exhibit.hints = {.where = exhibit.hints.where, .room = exhibit.hints.room};
    }
    return gallery;
}

void tuneAsAsked(const Options& options, scene::Gallery& gallery) {
    for (const auto& [name, preset] : options.presets) gallery.exhibits[gallery.indexOf(name)].choosePreset(preset, {});
    for (const Assignment& assignment : options.assignments)
        gallery.exhibits[gallery.indexOf(assignment.exhibit)].set(assignment.parameter, assignment.numbers, {});
}

}  // namespace app
