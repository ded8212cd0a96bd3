// A gallery as the user's files describe it. The layout places its works, and staging makes a show of it.
#pragma once

#include "show/show.hpp"
#include "studio/files/files.hpp"
#include "studio/import/exhibit.hpp"

namespace studio {

constexpr size_t kMostExhibits = 5000;
constexpr size_t kMostMirrors = 100;

/// Refuses more than `kMostExhibits`.
inline void checkExhibitCount(size_t count, const std::filesystem::path& source) {
    if (count > kMostExhibits) throw core::Error({source}, "more than the limit of 5,000 exhibits");
}

/// Thrown where a gallery's own hall is still being read in the background, so that it cannot be laid out yet.
struct HallBeingRead : std::exception {};

struct Gallery : show::Venue {
    std::string title = "ShaderPixel";
    std::string welcome;
    std::vector<Exhibit> exhibits;
    std::vector<show::Requirement> requirements;
    std::vector<show::Shot> script;  ///< of its tour, in the order of playing
    std::filesystem::path hallFile;
    std::filesystem::path audio;  ///< what its works hear, unless the command line says otherwise
    std::vector<std::filesystem::path> galleryFiles;
    std::set<std::filesystem::path> sources;  ///< the gallery files and folders that it was gathered from
    std::vector<std::string> warnings;        ///< each is a complete message
    /// Takes a name, or else a title that only one work has. Throws an error that suggests the nearest name.
    size_t indexOf(const std::string& name, const core::Location& where = {}) const {
        if (const auto index = find(name)) return *index;
        if (const auto index = show::findByTitle(exhibits, name, isSameName)) return *index;
        std::vector<std::string> known;
        std::ranges::transform(exhibits, std::back_inserter(known), &Exhibit::name);
        throw core::Error(where, core::unknown("exhibit", name, known));
    }
    std::optional<size_t> find(const show::WorkId& id) const {
        const auto found = std::ranges::find(exhibits, id, &Exhibit::id);
        return found == exhibits.end() ? std::nullopt : std::optional<size_t>(found - exhibits.begin());
    }
    std::optional<size_t> find(const std::string& name) const {
        if (const auto exact = show::findByName(exhibits, name)) return exact;
        const auto found =
            std::ranges::find_if(exhibits, [&](const Exhibit& each) { return studio::isSameName(each.name, name); });
        return found == exhibits.end() ? std::nullopt : std::optional<size_t>(found - exhibits.begin());
    }
};

}  // namespace studio
