#include "studio/curate/gallery_writer.hpp"

#include "studio/import/placement_keys.hpp"

namespace studio {
namespace {

namespace fs = std::filesystem;

std::string textOrNothing(const std::string& text) { return text.empty() ? "" : tomlText(text); }

std::string pathLiteral(const fs::path& file, const Relocate& relocate) {
    return file.empty() ? "" : tomlText(relocate(file).generic_string());
}

std::string valueLiteral(const Exhibit& exhibit, const std::string& name, glm::vec4 value) {
    const auto parameter = std::ranges::find(exhibit.source.parameters, name, &show::Parameter::name);
    if (parameter == exhibit.source.parameters.end()) return "";
    if (parameter->type == "bool") return value.x != 0 ? "true" : "false";
    std::vector<std::string> numbers(parameter->components());
    for (int i = 0; i < parameter->components(); ++i) numbers[i] = tomlNumber(value[i]);
    return numbers.size() == 1 ? numbers[0] : tomlList(numbers);
}

std::string paramsLiteral(const Exhibit& exhibit, const std::map<std::string, glm::vec4>& values) {
    TomlKeys keys;
    for (const auto& [name, value] : values) keys.emplace_back(name, valueLiteral(exhibit, name, value));
    return keys.empty() ? "" : tomlInlineTable(withoutEmpty(keys));
}

/// What its entry says of the work itself is copied, with the files renamed.
TomlKeys copiedKeys(const TomlTable& entry, const fs::path& folder, const Relocate& relocate) {
    const auto rename = [&](const std::string& key, const std::string& text) {
        const bool namesFile = key == "common" || key == "source" || key.starts_with("channel");
        const fs::path file = pathOnDisk(folder / text);
        return namesFile && isFile(file) ? relocate(file).generic_string() : text;
    };
    TomlKeys keys;
    for (const std::string& key : entry.keys()) keys.emplace_back(key, entry.literal(key, rename));
    return keys;
}

TomlKeys mirrorKeys(const show::Mirror& mirror) {
    return {{"position", tomlPoint(mirror.box.centre)},
            {"width", tomlNumber(2 * mirror.box.halfSize.x)},
            {"height", tomlNumber(2 * mirror.box.halfSize.y)},
            {"turn", mirror.turn ? tomlNumber(*mirror.turn) : ""}};
}

TomlKeys requirementKeys(const show::Requirement& requirement, const Gallery& gallery) {
    const auto work = gallery.find(requirement.exhibit);
    std::vector<std::string> sources = requirement.sources;
    std::ranges::transform(sources, sources.begin(), tomlText);
    return {{"title", tomlText(requirement.title)},
            {"proof", textOrNothing(requirement.proof)},
            {"exhibit", textOrNothing(requirement.exhibit)},
            {"view", textOrNothing(requirement.view)},
            {"sources", sources.empty() ? "" : tomlList(sources)},
            {"switch", textOrNothing(requirement.switchLabel)},
            {"params", work ? paramsLiteral(gallery.exhibits[*work], requirement.switched) : ""}};
}

}  // namespace

/// A relative path that climbs to the root would only break when the folder is moved.
Relocate relativeTo(const fs::path& folder) {
    return [from = canonicalPath(fs::absolute(folder / "."))](const fs::path& file) {
        const fs::path whole = inRealFolder(file);
        const auto shared = std::ranges::mismatch(from, whole).in1;
        return std::distance(from.begin(), shared) > 1 ? whole.lexically_relative(from) : whole;
    };
}

TomlKeys withoutEmpty(TomlKeys keys) {
    std::erase_if(keys, [](const auto& key) { return key.second.empty(); });
    return keys;
}

TomlKeys exhibitKeys(const Exhibit& exhibit, const Relocate& relocate) {
    TomlKeys keys{{"source", pathLiteral(exhibit.file, relocate)},
                  {"name", exhibit.name == exhibit.file.stem() ? "" : tomlText(exhibit.name)}};
    if (exhibit.error.empty()) keys.emplace_back("index", exhibit.index > 0 ? std::to_string(exhibit.index + 1) : "");
    if (exhibit.recast) {
        keys.emplace_back("as", tomlText(std::string(exhibit.kind().name)));
        keys.emplace_back("distance", textOrNothing(exhibit.source.distance));
    }
    std::ranges::copy(placementKeys(exhibit.hints), std::back_inserter(keys));
    if (exhibit.error.empty()) {
        std::map<std::string, glm::vec4> values = exhibit.tuning.values;
        for (const show::Parameter& parameter : exhibit.source.parameters) {
            if (values.contains(parameter.name) && values[parameter.name] == parameter.initial)
                values.erase(parameter.name);
        }
        keys.insert(keys.end(), {{"preset", ""}, {"params", paramsLiteral(exhibit, values)}});
    }
    if (exhibit.entry) {
        for (auto& copied : copiedKeys(*exhibit.entry, exhibit.origin.file.parent_path(), relocate)) {
            if (std::ranges::count(keys, copied.first, &TomlKeys::value_type::first) == 0)
                keys.push_back(std::move(copied));
        }
    }
    return withoutEmpty(keys);
}

TomlKeys changedParameters(const Exhibit& exhibit, const std::map<std::string, glm::vec4>& values) {
    const bool hasPreset = exhibit.entry && exhibit.entry->text("preset");
    TomlKeys keys;
    for (const show::Parameter& parameter : exhibit.source.parameters) {
        const auto value = values.find(parameter.name), old = exhibit.tuning.values.find(parameter.name);
        if (value == values.end() || (old != exhibit.tuning.values.end() && old->second == value->second)) continue;
        keys.emplace_back("params." + parameter.name, value->second == parameter.initial && !hasPreset
                                                          ? ""
                                                          : valueLiteral(exhibit, parameter.name, value->second));
    }
    return keys;
}

TomlKeys roomKeys(const show::Room& room, size_t number) {
    const auto side = [&](int axis) {
        return room.size[axis] == show::kRoomSize[axis] ? "" : tomlNumber(room.size[axis]);
    };
    const auto floor = static_cast<size_t>(room.floor);
    return {{"title", textOrNothing(room.title)},
            {"colour", room.colour == show::Room::numbered(number).colour ? "" : tomlColour(room.colour)},
            {"daylight", room.daylight == 1 ? "" : tomlNumber(room.daylight)},
            {"width", side(0)},
            {"height", side(1)},
            {"length", side(2)},
            {"floor", floor == 0 ? "" : tomlText(show::kFloorNames.at(floor))},
            {"trim", room.trim == glm::vec3(1) ? "" : tomlColour(room.trim)}};
}

TomlKeys shotKeys(const show::Shot& shot, const Gallery& gallery) {
    const auto seconds = [](std::optional<double> value) {
        return value ? tomlNumber(static_cast<float>(*value)) : "";
    };
    std::string path;
    for (const show::Shot::Pose& pose : shot.path)
        path += "\n    " + tomlInlineTable({{"eye", tomlPoint(pose.eye)}, {"target", tomlPoint(pose.target)}}) + ",";
    TomlKeys ramps;
    for (const auto& [name, ramp] : shot.ramps) {
        const Exhibit& work = gallery.exhibits[gallery.indexOf(shot.exhibit)];
        const TomlKeys ends{{"from", valueLiteral(work, name, ramp.from)}, {"to", valueLiteral(work, name, ramp.to)}};
        if (!ends[0].second.empty())
            ramps.emplace_back(name, ramp.from == ramp.to ? ends[0].second : tomlInlineTable(ends));
    }
    return withoutEmpty(
        {{"exhibit", textOrNothing(shot.exhibit)},
         {"title", shot.title ? tomlText(*shot.title) : ""},
         {"caption", shot.caption ? tomlText(*shot.caption) : ""},
         {"seconds", seconds(shot.seconds)},
         {"rest", shot.rest > 0 ? seconds(shot.rest) : ""},
         {"travel", seconds(shot.travel)},
         {"time", seconds(shot.time)},
         {"ease", shot.ease == show::Shot().ease ? "" : tomlText(show::kEaseNames.at(static_cast<size_t>(shot.ease)))},
         {"path", path.empty() ? "" : "[" + path + "\n]"},
         {"params", ramps.empty() ? "" : tomlInlineTable(ramps)}});
}

std::string galleryText(const Gallery& gallery, const Relocate& relocate) {
    std::string text;
    const auto add = [&](const std::string& name, const TomlKeys& keys) {
        text += tomlSection(name, withoutEmpty(keys));
    };
    add("", {{"format", "1"},
             {"title", gallery.title == Gallery().title ? "" : tomlText(gallery.title)},
             {"welcome", textOrNothing(gallery.welcome)},
             {"hall", pathLiteral(gallery.hallFile, relocate)},
             {"entrance", gallery.entrance != gallery.usualEntrance() ? tomlPoint(gallery.entrance) : ""},
             {"audio", pathLiteral(gallery.audio, relocate)}});
    for (size_t i = 0; i < gallery.rooms.size(); ++i) add("room", roomKeys(gallery.rooms[i], i));
    for (const Exhibit& exhibit : gallery.exhibits) add("exhibit", exhibitKeys(exhibit, relocate));
    for (const show::Mirror& mirror : gallery.mirrors) add("mirror", mirrorKeys(mirror));
    for (const show::Shot& shot : gallery.script) add("shot", shotKeys(shot, gallery));
    for (const show::Requirement& requirement : gallery.requirements)
        add("requirement", requirementKeys(requirement, gallery));
    return text;
}

}  // namespace studio
