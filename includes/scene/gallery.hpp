// The description of a gallery: its works, where they stand, and its rooms. Nothing here is compiled or drawn.
#pragma once

#include "scene/exhibit.hpp"
#include "scene/tour/script.hpp"

namespace scene {

constexpr size_t kMostExhibits = 5000;
constexpr size_t kMostMirrors = 100;
constexpr float kEyeHeight = 1.65F;
constexpr glm::vec3 kEntrance{0, kEyeHeight, 5.3F};

/// Refuses more than `kMostExhibits`.
void checkExhibitCount(size_t count, const std::filesystem::path& source);

struct Room {
    std::string title{};
    glm::vec3 colour{0.25F, 0.045F, 0.04F};  ///< of its walls, in linear light
    float daylight = 1;                      ///< 0 is night
    glm::vec3 spotlightPools{0};             ///< the mean light that the spotlights lay on its floor

    bool operator==(const Room&) const = default;

    /// Untitled, and in the next of the museum's colours.
    static Room numbered(size_t number);
};

/// A framed mirror. Its glass is the plane z = 0 of its box, and faces the box's +Z.
struct Mirror {
    static constexpr float kReflectance = 0.9F;

    Box box;
    std::optional<float> turn{};  ///< if the gallery file gives one
    int room = 0;
};

/// Something that an evaluator must tick off, and the work that shows it.
struct Requirement {
    std::string title;
    std::string proof;
    std::string exhibit;  ///< by name; none for the gallery as a whole
    std::string switchLabel;
    std::map<std::string, glm::vec4> switched;  ///< the parameters that the switch sets
};

/// Thrown where a gallery's own hall is still being read in the background, so that it cannot be laid out yet.
struct HallBeingRead : std::exception {};

struct Gallery {
    std::string title = "ShaderPixel";
    std::vector<Exhibit> exhibits;
    std::vector<Room> rooms;
    std::vector<Mirror> mirrors;
    std::vector<Requirement> requirements;
    std::vector<Shot> script;              ///< of its tour, in the order of playing
    std::shared_ptr<const Model> ownHall;  ///< in place of the rooms
    std::filesystem::path hallFile;
    std::filesystem::path audio;  ///< what its works hear, unless the command line says otherwise
    std::vector<std::filesystem::path> galleryFiles;
    std::set<std::filesystem::path> sources;  ///< the gallery files and folders that it was gathered from
    std::vector<std::string> warnings;        ///< each is a complete message
    glm::vec3 entrance = kEntrance;
    float bloom = 0.09F;  ///< the share of very bright light that spreads round its source

    /// Without a hall it is one work on black, in that work's own coordinates.
    bool hasHall() const { return !rooms.empty(); }
    /// Throws an error that suggests the nearest name.
    size_t indexOf(const std::string& name, const base::Location& where = {}) const;
    std::optional<size_t> find(const std::string& name) const;
    /// Where to stand for a work, or at the entrance for none, and what to look at.
    std::pair<glm::vec3, glm::vec3> viewOf(std::optional<size_t> exhibit) const;
    /// The work that the camera looks at, if any: near the middle of the view, and close.
    std::optional<size_t> inView(const Camera& camera) const;
};

}  // namespace scene
