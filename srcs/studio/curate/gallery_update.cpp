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

void updateWorks(TomlEditor& editor, const Gallery& stored, const Gallery& wanted, bool listsAll) {
    const std::filesystem::path& file = stored.galleryFiles[0];
    std::vector<const Exhibit*> loose;
    for (size_t i = 0; i < stored.exhibits.size(); ++i) {
        const Exhibit &old = stored.exhibits[i], &work = wanted.exhibits[i];
        const bool listed = old.entry && old.origin.file == file;
        TomlKeys changes =
            changedKeys(placementKeys(listed ? readPlacement(*old.entry) : old.hints), placementKeys(work.hints));
        std::ranges::move(changedParameters(old, work.tuning.values), std::back_inserter(changes));
        if (work.recast) changes.emplace_back("as", tomlText(std::string(work.kind().name)));
        if (work.recast && !work.source.distance.empty())
            changes.emplace_back("distance", tomlText(work.source.distance));
        if (listed) {
            editor.set("exhibit", old.origin.entry, changes);
        } else {
            listsAll = listsAll || !changes.empty();
            loose.push_back(&work);
        }
    }
    for (size_t i = 0; i < loose.size() && listsAll; ++i)
        editor.append("exhibit", exhibitKeys(*loose[i], relativeTo(file.parent_path())));
}

void updateRooms(TomlEditor& editor, const Gallery& stored, const Gallery& wanted) {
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
void addShots(TomlEditor& editor, const std::string& bytes, const Gallery& stored, const Gallery& wanted) {
    int number = 0;
    for (const show::Shot& shot : wanted.script) {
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

std::string updatedGalleryFile(const std::string& bytes, const Gallery& stored, const Gallery& wanted, bool listsAll) {
    TomlEditor editor(bytes, stored.galleryFiles.at(0));
    updateRooms(editor, stored, wanted);
    updateWorks(editor, stored, wanted, listsAll);
    addShots(editor, bytes, stored, wanted);
    return editor.bytes();
}

}  // namespace studio
