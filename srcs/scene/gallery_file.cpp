#include "scene/gallery_file.hpp"

#include <fmt/core.h>

#include "scene/toml_table.hpp"

namespace scene {
namespace {

constexpr int kFormat = 1;

Exhibit readExhibit(const TomlTable& entry, const std::filesystem::path& folder) {
    entry.allow({"source", "name", "title", "about", "params", "position", "size", "turn", "room", "light"});
    const auto source = entry.text("source");
    if (!source) throw base::Error(entry.locate(), "this exhibit needs a source = \"file\"");
    const std::filesystem::path file = (folder / *source).lexically_normal();

    Exhibit exhibit(file);
    if (!std::filesystem::exists(file)) {
        exhibit.error = base::describe(entry.locate("source"), "error", fmt::format("cannot find {}", file.string()));
    }
    exhibit.name = entry.text("name").value_or(exhibit.name);
    exhibit.title = entry.text("title").value_or(exhibit.title);
    exhibit.about = entry.text("about").value_or(exhibit.about);
    exhibit.wishes = {.where = entry.locate(),
                      .position = entry.point("position"),
                      .light = entry.point("light"),
                      .size = entry.number("size", 0.01F, 100),
                      .turn = entry.number("turn", -360, 360),
                      .room = entry.integer("room", 1, kMostExhibits)};
    if (const auto params = entry.table("params")) {
        for (const std::string& key : params->keys()) exhibit.set(key, params->numbers(key), params->locate(key));
    }
    return exhibit;
}

Room readRoom(const TomlTable& entry) {
    entry.allow({"colour"});
    Room room;
    room.colour = entry.colour("colour").value_or(room.colour);
    return room;
}

}  // namespace

Gallery readGalleryFile(const std::filesystem::path& file) {
    const TomlTable root = TomlTable::read(file);
    const int format = root.integer("format", 1, std::numeric_limits<int>::max()).value_or(kFormat);
    if (format > kFormat) {
        throw base::Error(root.locate("format"),
                          fmt::format("format {} needs a newer ShaderPixel; this one reads {}", format, kFormat));
    }
    root.allow({"format", "title", "exhibit", "room"});

    Gallery gallery;
    gallery.title = root.text("title").value_or(gallery.title);
    const std::vector<TomlTable> entries = root.tables("exhibit");
    if (entries.size() > kMostExhibits) throw base::Error({file}, "more than the limit of 5,000 exhibits");
    for (const TomlTable& entry : entries) gallery.exhibits.push_back(readExhibit(entry, file.parent_path()));
    for (const TomlTable& entry : root.tables("room")) gallery.rooms.push_back(readRoom(entry));
    return gallery;
}

}  // namespace scene
