// The description of a gallery: its works, where they stand, and its rooms. Nothing here is compiled or drawn.
#pragma once

#include "glsl/exhibit_source.hpp"
#include "scene/box.hpp"
#include "scene/camera.hpp"

namespace scene {

constexpr size_t kMostExhibits = 5000;

/// What a visitor can change about a work.
struct Tuning {
    glm::vec3 light{0};                         ///< in the world
    std::map<std::string, glm::vec4> values{};  ///< by parameter

    bool operator==(const Tuning&) const = default;
};

/// What the gallery file asks for. The layout decides the rest.
struct Wishes {
    base::Location where;
    std::optional<glm::vec3> position;
    std::optional<glm::vec3> light;
    std::optional<float> size;
    std::optional<float> turn;
    std::optional<int> room;
};

struct Exhibit {
    std::string name;
    std::string title;
    std::string about;
    std::filesystem::path file;
    glsl::ExhibitSource source;
    std::string error;  ///< why the file could not be read; such a work keeps its place, empty
    Wishes wishes;

    Box box;
    int room = 0;
    Tuning tuning;
    glm::vec3 viewpoint{0};
    glm::vec3 focus{0};  ///< what the viewpoint looks at

    /// Reads the file. A fault in it lands in `error`.
    explicit Exhibit(const std::filesystem::path& path);

    /// On a wall, as against standing on a plinth.
    bool hangs() const { return source.kind == glsl::Kind::Canvas || source.kind == glsl::Kind::Window; }
    void set(const std::string& parameter, const std::vector<double>& numbers, const base::Location& where);
};

struct Room {
    glm::vec3 colour{0.25F, 0.045F, 0.04F};  ///< of its walls, in linear light
};

struct Gallery {
    std::string title = "ShaderPixel";
    std::vector<Exhibit> exhibits;
    std::vector<Room> rooms;
    bool solo = false;  ///< one work, on black, in its own coordinates

    /// Throws an error that suggests the nearest name.
    size_t indexOf(const std::string& name) const;
    /// The work that the camera looks at, if any: near the middle of the view, and close.
    std::optional<size_t> inView(const Camera& camera) const;
};

}  // namespace scene
