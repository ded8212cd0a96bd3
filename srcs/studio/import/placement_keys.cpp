#include "studio/import/placement_keys.hpp"

#include "studio/import/gallery.hpp"

namespace studio {
namespace {

void readPlacard(const TomlTable& entry, PlacementHints& hints) {
    if (!entry.holdsList("placard")) {
        hints.placard = entry.flag("placard").value_or(true);
        return;
    }
    const std::vector<double> offset = entry.numbers("placard");
    if (offset.size() != 2 || !(std::hypot(offset[0], offset[1]) <= 1000))
        throw core::Error(entry.locate("placard"), "\"placard\" must be false, or two numbers of metres within 1,000");
    hints.placardAt = {offset[0], offset[1]};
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
    const std::string offset = hints.placardAt ? fmt::format("[{}, {}]", hints.placardAt->x, hints.placardAt->y) : "";
    return {{"room", hints.room ? std::to_string(*hints.room) : ""},
            {"position", hints.position ? tomlPoint(*hints.position) : ""},
            {"wall", hints.wall ? tomlText(kWallNames.at(static_cast<size_t>(*hints.wall))) : ""},
            {"along", number(hints.along)},
            {"height", number(hints.height)},
            {"size", number(hints.size)},
            {"turn", number(hints.turn)},
            {"light", hints.light ? tomlPoint(*hints.light) : ""},
            {"plinth", hints.plinth ? "" : "false"},
            {"frame", hints.frame ? "" : "false"},
            {"placard", hints.placard ? offset : "false"}};
}

}  // namespace studio
