#include "studio/import/placement_keys.hpp"

#include "studio/import/gallery.hpp"

namespace studio {
namespace {

std::optional<glm::vec2> readOffset(const TomlTable& entry, const std::string& key, std::string_view otherwise = "") {
    if (std::ranges::count(entry.keys(), key) == 0) return std::nullopt;
    const std::vector<double> offset = entry.numbers(key);
    if (offset.size() != 2 || !(std::hypot(offset[0], offset[1]) <= 1000))
        throw core::Error(entry.locate(key),
                          fmt::format("\"{}\" must be {}two numbers of metres within 1,000", key, otherwise));
    return glm::vec2(offset[0], offset[1]);
}

void readPlacard(const TomlTable& entry, PlacementHints& hints) {
    if (entry.holdsList("placard")) {
        hints.placardAt = readOffset(entry, "placard", "false, or ");
    } else {
        hints.placard = entry.flag("placard").value_or(true);
    }
    hints.placardWidth = entry.number("placard_width", 0.2F, 3);
    hints.title = entry.text("title");
    hints.about = entry.text("about");
}

}  // namespace

PlacementHints readPlacement(const TomlTable& entry) {
    PlacementHints hints{.where = entry.locate(),
                         .position = entry.point("position"),
                         .light = entry.point("light"),
                         .size = entry.number("size", 0.01F, 100),
                         .turn = entry.number("turn", -360, 360),
                         .room = entry.integer("room", 1, kMostExhibits),
                         .along = entry.number("along", -100, 100),
                         .height = entry.number("height", -100, 100),
                         .plinth = entry.flag("plinth").value_or(true),
                         .frame = entry.flag("frame").value_or(true)};
    if (const auto wall = entry.choice("wall", kWallNames)) hints.wall = static_cast<Wall>(*wall);
    readPlacard(entry, hints);
    hints.viewpoint = readOffset(entry, "viewpoint");
    hints.focus = readOffset(entry, "focus");
    hints.walkIn = entry.flag("walk_in").value_or(false);
    if (hints.along && !hints.wall)
        throw core::Error(entry.locate("along"), R"("along" needs a wall, such as wall = "left")");
    if (hints.position && (hints.wall || hints.height)) {
        const char* key = hints.wall ? "wall" : "height";
        throw core::Error(entry.locate(key), fmt::format(R"("{}" and "position" both place it; keep one)", key));
    }
    return hints;
}

TomlKeys placementKeys(const PlacementHints& hints) {
    const auto number = [](std::optional<float> value) { return value ? tomlNumber(*value) : ""; };
    const auto offset = [](std::optional<glm::vec2> value) {
        return value ? fmt::format("[{}, {}]", value->x, value->y) : "";
    };
    const auto text = [](const std::optional<std::string>& value) { return value ? tomlText(*value) : ""; };
    return {{"title", text(hints.title)},
            {"about", text(hints.about)},
            {"room", hints.room ? std::to_string(*hints.room) : ""},
            {"position", hints.position ? tomlPoint(*hints.position) : ""},
            {"wall", hints.wall ? tomlText(kWallNames.at(static_cast<size_t>(*hints.wall))) : ""},
            {"along", number(hints.along)},
            {"height", number(hints.height)},
            {"size", number(hints.size)},
            {"turn", number(hints.turn)},
            {"light", hints.light ? tomlPoint(*hints.light) : ""},
            {"plinth", hints.plinth ? "" : "false"},
            {"frame", hints.frame ? "" : "false"},
            {"placard", hints.placard ? offset(hints.placardAt) : "false"},
            {"placard_width", number(hints.placardWidth)},
            {"viewpoint", offset(hints.viewpoint)},
            {"focus", offset(hints.focus)},
            {"walk_in", hints.walkIn ? "true" : ""}};
}

}  // namespace studio
