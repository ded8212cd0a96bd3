#include "studio/import/gallery_file.hpp"

#include "player/frame/frame.hpp"
#include "studio/files/mentions.hpp"
#include "studio/glsl/adapt/adaptation.hpp"
#include "studio/import/canvas_entry.hpp"
#include "studio/import/models/user_model.hpp"
#include "studio/import/placement_keys.hpp"
#include "studio/import/script_file.hpp"

namespace studio {
namespace {

constexpr int kFormat = 1;

glm::vec3 readUpAxis(const TomlTable& entry) {
    const std::map<std::string, glm::vec3> axes{{"x", {1, 0, 0}},   {"y", {0, 1, 0}},   {"z", {0, 0, 1}},
                                                {"-x", {-1, 0, 0}}, {"-y", {0, -1, 0}}, {"-z", {0, 0, -1}}};
    const auto found = axes.find(entry.text("up").value_or("y"));
    if (found == axes.end()) throw core::Error(entry.locate("up"), R"("up" must be "x", "y" or "z", or such as "-z")");
    return found->second;
}

void readParameters(const TomlTable& entry, Exhibit& exhibit) {
    if (const auto params = entry.table("params")) {
        for (const std::string& key : params->keys()) exhibit.set(key, params->numbers(key), params->locate(key));
    }
}

/// The kind that the entry asks for, if any.
const show::Kind* readKindAndFraming(const TomlTable& entry, show::ExhibitSource& source) {
    if (const auto bounds = entry.number("bounds", 1e-6F, 1e6F)) source.framing.bounds = source.bounds = *bounds;
    if (const auto centre = entry.point("centre")) source.framing.centre = *centre;
    if (entry.text("up")) source.framing.up = readUpAxis(entry);
    source.distance = entry.text("distance").value_or(source.distance);
    const auto choice = entry.choice("as", show::kindNames());
    return choice ? &show::kinds()[*choice] : entry.text("distance") ? &show::kindNamed("solid") : nullptr;
}

Exhibit readFiles(const TomlTable& entry, const std::filesystem::path& folder) {
    const auto source = entry.text("source");
    if (!source) throw core::Error(entry.locate(), "this exhibit needs a source = \"file\"");
    if (source->empty()) throw core::Error(entry.locate("source"), R"("source" is empty; give it a file's name)");
    const std::filesystem::path file = pathOnDisk(folder / *source);
    const CanvasEntry canvas(entry, folder);

    std::vector<Exhibit> all = Exhibit::namedIn(file, canvas.common);
    Exhibit exhibit = std::move(all.at(entry.integer("index", 1, static_cast<int>(all.size())).value_or(1) - 1));
    const show::Kind* asked = readKindAndFraming(entry, exhibit.source);
    try {
        std::error_code failure;  // which reading the file has met and named already
        if (!std::filesystem::exists(file, failure) && !failure)
            throw core::Error(entry.locate("source"), "cannot find " + file.string());
        if (exhibit.error.empty()) canvas.applyTo(exhibit.source);
        // A work that its own pragma has adapted is adapted again, now that it has its channels.
        if (exhibit.error.empty())
            glsl::become(exhibit.source, asked != nullptr ? *asked : exhibit.kind(), entry.locate("as"));
    } catch (const core::Error& fault) {
        exhibit.error = fault.what();
    }
    for (const CanvasEntry::Buffer& buffer : canvas.buffers) {
        if (!exhibit.error.empty()) exhibit.mentioned.merge(filesMentionedBy(buffer.file));
        for (const CanvasEntry::Binding& binding : buffer.bindings) {
            if (!binding.channel.file.empty()) exhibit.mentioned.insert(binding.channel.file);
        }
    }
    // Recorded even for a failed exhibit, so that a folder scan does not show its buffers and common code as works.
    for (const CanvasEntry::Buffer& buffer : canvas.buffers) exhibit.source.files.insert(canonicalPath(buffer.file));
    for (const CanvasEntry::Binding& binding : canvas.bindings) {
        if (binding.channel.file.empty()) continue;
        exhibit.source.files.insert(canonicalPath(binding.channel.file));
        if (!exhibit.error.empty()) exhibit.mentioned.insert(binding.channel.file);
    }
    if (!canvas.common.empty()) exhibit.source.files.insert(canonicalPath(canvas.common));
    return exhibit;
}

Exhibit readExhibit(const TomlTable& entry, const Origin& origin) {
    std::vector<std::string> keys = kChannelKeys;
    keys.insert(keys.end(), {"source", "index", "name", "author", "params", "light_colour", "light_strength", "up",
                             "aspect", "period", "common", "buffer", "preset", "as", "distance", "centre", "bounds"});
    for (const auto& [key, literal] : placementKeys({})) keys.push_back(key);
    entry.allow(keys);
    Exhibit exhibit = readFiles(entry, origin.file.parent_path());
    exhibit.origin = origin;
    exhibit.entry = entry;
    exhibit.source.aspect = entry.number("aspect", 0.1F, 10).value_or(exhibit.source.aspect);
    if (const auto period = entry.number("period", 0.1F, 1e6F)) exhibit.source.period = *period;
    exhibit.author = entry.text("author").value_or(exhibit.author);
    exhibit.name = entry.text("name").value_or(exhibit.name);
    exhibit.takeHints(readPlacement(entry));
    if (const auto colour = entry.colour("light_colour")) exhibit.spotlight = exhibit.spotlight.r * *colour;
    exhibit.spotlight *= entry.number("light_strength", 0, 100).value_or(1);
    if (entry.text("up")) exhibit.up = readUpAxis(entry);
    if (const auto preset = entry.text("preset")) exhibit.choosePreset(*preset, entry.locate("preset"));
    readParameters(entry, exhibit);
    return exhibit;
}

show::Room readRoom(const TomlTable& entry, size_t number) {
    entry.allow({"title", "colour", "daylight", "width", "height", "length", "floor", "trim"});
    const glm::vec3 size(entry.number("width", 8, 40).value_or(show::kRoomSize.x),
                         entry.number("height", 4.4F, 20).value_or(show::kRoomSize.y),
                         entry.number("length", 8, 40).value_or(show::kRoomSize.z));
    return {entry.text("title").value_or(""),
            entry.colour("colour").value_or(show::Room::numbered(number).colour),
            entry.number("daylight", 0, 10).value_or(1),
            size,
            static_cast<show::Room::Floor>(entry.choice("floor", show::kFloorNames).value_or(0)),
            entry.colour("trim").value_or(glm::vec3(1))};
}

show::Mirror readMirror(const TomlTable& entry, size_t number) {
    entry.allow({"position", "width", "height", "turn"});
    if (number >= kMostMirrors)
        throw core::Error(entry.locate(), fmt::format("a gallery file holds at most {} mirrors", kMostMirrors));
    const auto position = entry.point("position");
    if (!position) throw core::Error(entry.locate(), "this mirror needs a position = [x, y, z]");
    const glm::vec2 size(entry.number("width", 0.1F, 100).value_or(1.6F),
                         entry.number("height", 0.1F, 100).value_or(2));
    const std::optional<float> turn = entry.number("turn", -360, 360);
    return {{.halfSize = {size / 2.F, 0}, .centre = *position, .turn = turn.value_or(0)}, turn};
}

show::Requirement readRequirement(const TomlTable& entry, const Gallery& gallery) {
    entry.allow({"title", "proof", "exhibit", "switch", "params", "view", "sources"});
    const auto text = [&](const char* key) { return entry.text(key).value_or(""); };
    show::Requirement requirement{text("title"), text("proof"), text("exhibit"), text("switch"), {}};
    const std::vector<std::string> views(player::kViewModeNames.begin(), player::kViewModeNames.end());
    if (const auto view = entry.choice("view", views)) requirement.view = views[*view];
    requirement.sources = entry.texts("sources");
    if (requirement.title.empty()) throw core::Error(entry.locate(), "this requirement needs a title");
    if (requirement.exhibit.empty()) return requirement;

    Exhibit switched = gallery.exhibits[gallery.indexOf(requirement.exhibit, entry.locate("exhibit"))];
    requirement.exhibit = switched.name;
    switched.tuning.values.clear();
    readParameters(entry, switched);
    requirement.switched = switched.tuning.values;
    return requirement;
}

}  // namespace

Gallery readGalleryFile(const std::filesystem::path& file) {
    const TomlTable root = TomlTable::read(file);
    const int format = root.integer("format", 1, std::numeric_limits<int>::max()).value_or(kFormat);
    if (format > kFormat) {
        throw core::Error(root.locate("format"),
                          fmt::format("format {} needs a newer ShaderPixel; this one reads {}", format, kFormat));
    }
    root.allow({"format", "title", "welcome", "hall", "entrance", "audio", "exhibit", "room", "mirror", "requirement",
                "tour", "shot"});

    Gallery gallery;
    gallery.title = root.text("title").value_or(gallery.title);
    gallery.welcome = root.text("welcome").value_or("");
    const std::vector<TomlTable> entries = root.tables("exhibit");
    checkExhibitCount(entries.size(), file);
    for (const TomlTable& entry : entries)
        gallery.exhibits.push_back(readExhibit(entry, {file, gallery.exhibits.size()}));
    for (const TomlTable& entry : root.tables("room")) gallery.rooms.push_back(readRoom(entry, gallery.rooms.size()));
    for (const TomlTable& entry : root.tables("mirror"))
        gallery.mirrors.push_back(readMirror(entry, gallery.mirrors.size()));
    for (const TomlTable& entry : root.tables("requirement"))
        gallery.requirements.push_back(readRequirement(entry, gallery));
    gallery.script = readScript(root, gallery);
    if (const auto audio = root.text("audio"); audio && !audio->empty())
        gallery.audio = pathOnDisk(file.parent_path() / *audio);

    if (const auto hall = root.text("hall")) {
        if (hall->empty()) throw core::Error(root.locate("hall"), R"("hall" is empty; give it a model's name)");
        gallery.hallFile = pathOnDisk(file.parent_path() / *hall);
        gallery.ownHall = loadUserModel(gallery.hallFile);
        if (!gallery.ownHall) throw HallBeingRead();
        gallery.sources.insert(gallery.ownHall->files.begin(), gallery.ownHall->files.end());
    }
    gallery.entrance = root.point("entrance").value_or(gallery.usualEntrance());
    return gallery;
}

Exhibit readGalleryEntry(const Origin& origin) {
    const std::vector<TomlTable> entries = TomlTable::read(origin.file).tables("exhibit");
    if (origin.entry >= entries.size()) throw core::Error({origin.file}, "it no longer lists this exhibit");
    return readExhibit(entries[origin.entry], origin);
}

}  // namespace studio
