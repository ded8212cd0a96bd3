#include "studio/curate/gallery_update.hpp"

#include "studio/curate/gallery_writer.hpp"
#include "studio/curate/toml_editor.hpp"
#include "studio/import/placement_keys.hpp"

namespace studio {
namespace {

/// Both lists have the same keys.
TomlKeys changedKeys(const TomlKeys& before, TomlKeys after) {
    std::erase_if(after, [&](const auto& key) { return std::ranges::count(before, key) > 0; });
    return after;
}

/// Returns whether the loose works have got entries.
bool updateWorks(TomlEditor& editor, const std::filesystem::path& file, const Gallery& stored,
                 const Arrangement& wanted) {
    const Relocate relocate = relativeTo(file.parent_path());
    std::vector<Exhibit> loose;
    bool looseChanged = false;
    for (Exhibit exhibit : stored.exhibits) {
        const PlacementHints& hints = wanted.works.at(exhibit.id());
        TomlKeys changes = changedKeys(placementKeys(exhibit.hints), placementKeys(hints));
        if (!exhibit.entry) {
            looseChanged = looseChanged || !changes.empty();
            exhibit.hints = hints;
            loose.push_back(std::move(exhibit));
        } else if (!changes.empty()) {
            // A place that was found for another kind of work means nothing without that kind.
            if (exhibit.recast) {
                changes = changedKeys(placementKeys(readPlacement(*exhibit.entry)), placementKeys(hints));
                changes.emplace_back("as", tomlText(std::string(exhibit.kind().name)));
                if (!exhibit.source.distance.empty())
                    changes.emplace_back("distance", tomlText(exhibit.source.distance));
            }
            editor.set("exhibit", exhibit.origin.entry, changes);
        }
    }
    for (size_t i = 0; i < loose.size() && looseChanged; ++i) editor.append("exhibit", exhibitKeys(loose[i], relocate));
    return looseChanged;
}

void updateRooms(TomlEditor& editor, const Gallery& stored, const Arrangement& wanted) {
    for (size_t i = 0; i < wanted.rooms.size(); ++i) {
        const TomlKeys keys = roomKeys(wanted.rooms[i], i);
        if (i < stored.rooms.size()) {
            editor.set("room", i, changedKeys(roomKeys(stored.rooms[i], i), keys));
        } else {
            editor.append("room", withoutEmpty(keys));
        }
    }
}

/// A shot plays only if the file's `tour`, where it has one, names it.
void addShots(TomlEditor& editor, const std::string& bytes, const Gallery& stored, const Arrangement& wanted) {
    int number = 0;
    for (const show::Shot& shot : wanted.shots) {
        TomlKeys keys = shotKeys(shot, stored);
        if (editor.count("tour") > 0) {
            std::string name;
            while (name.empty() || bytes.find(name) != std::string::npos) name = fmt::format("path-{}", ++number);
            keys.emplace(keys.begin(), "name", tomlText(name));
            editor.extend("tour", tomlText(name));
        }
        editor.append("shot", keys);
    }
}

}  // namespace

GalleryUpdate updatedGalleryFile(const std::string& bytes, const std::filesystem::path& file, const Gallery& stored,
                                 const Arrangement& wanted) {
    TomlEditor editor(bytes, file);
    updateRooms(editor, stored, wanted);
    const bool listsLooseWorks = updateWorks(editor, file, stored, wanted);
    addShots(editor, bytes, stored, wanted);
    return {editor.bytes(), listsLooseWorks};
}

}  // namespace studio
