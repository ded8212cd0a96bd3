// The description of one work: its file, what the gallery asks for it, and where it has been placed.
#pragma once

#include "glsl/exhibit_source.hpp"
#include "scene/assets/model.hpp"
#include "scene/canvas_input.hpp"
#include "scene/files/toml_table.hpp"
#include "scene/geometry/box.hpp"
#include "scene/geometry/camera.hpp"
#include "scene/placement_hints.hpp"

namespace scene {

/// The gallery file that comes with the program.
std::filesystem::path builtInGallery();

/// A picture or a video, which hangs as a canvas.
bool isPictureFile(const std::filesystem::path& file);

/// A plane through a solid, on which its distance field is drawn. The solid is cut away before it.
struct Slice {
    static constexpr float kReach = 1.35F;  ///< of the drawing, as a share of the box

    int axis = 2;      ///< of the work's own space, that the plane is square to
    float offset = 0;  ///< from -1 to 1 across the box

    bool operator==(const Slice&) const = default;

    /// The drawing runs from -1 to 1 in X and Y of its own space.
    glm::mat4 objectFromSlice(const Box& box) const;
};

/// What a visitor can change about a work.
struct Tuning {
    glm::vec3 light{0};                         ///< in the world
    std::map<std::string, glm::vec4> values{};  ///< by parameter
    CanvasInput input{};
    double timeShift = 0;  ///< of its clock from the gallery's
    bool ramping = false;  ///< its values are changing gently
    std::optional<Slice> slice{};

    bool operator==(const Tuning&) const = default;
};

/// Enough to read an exhibit again by itself.
struct Origin {
    std::filesystem::path file;  ///< its own, or the gallery file that lists it
    size_t entry = 0;            ///< which of that file's works it is
};

/// Finds a work again after a reload, which may give it another index. Names are distinct within a gallery.
struct WorkId {
    std::string name;

    auto operator<=>(const WorkId&) const = default;
};

struct Exhibit {
    Origin origin;
    std::optional<TomlTable> entry;  ///< its [[exhibit]], if a gallery file lists it
    bool recast = false;             ///< its kind has been asked for outside its files
    std::string name;
    std::string title;
    std::string author;
    std::string about;
    std::filesystem::path file;
    glsl::ExhibitSource source;
    std::shared_ptr<const Model> model;  ///< null while it is read in the background
    glm::vec3 up = kUp;                  ///< in the model's file
    std::string error;                   ///< why the file could not be read; such a work keeps its place, empty
    PlacementHints hints;
    glm::vec3 spotlight{1.9F, 1.72F, 1.45F};  ///< what a white surface shows, facing the light at its full strength
    bool edited = false;                      ///< since the program started

    Box box;
    int room = 0;
    Tuning tuning;
    glm::vec3 viewpoint{0};
    glm::vec3 focus{0};  ///< what the viewpoint looks at

    /// The works in a shader, a picture, a model or a Shadertoy export. A fault in the file lands in the `error` of
    /// one. JSON that is no export has none.
    static std::vector<Exhibit> allIn(const std::filesystem::path& file, const std::filesystem::path& common = {});
    /// The same where the user has named the file, so that having none is a fault too.
    static std::vector<Exhibit> namedIn(const std::filesystem::path& file, const std::filesystem::path& common = {});

    WorkId id() const { return {name}; }
    const glsl::Kind& kind() const { return *source.kind; }
    /// It comes with the program, and so needs no trial.
    bool builtIn() const;
    bool hasCode() const { return !kind().hooks.empty(); }
    bool isBeingRead() const { return !hasCode() && !model && error.empty(); }
    /// Each file that a change to it may come from: its code, its meshes and its pictures.
    std::set<std::filesystem::path> files() const;
    /// On a wall, as against standing on a plinth.
    bool hangs() const { return kind().hangs; }
    bool walkable() const { return hangs() && !kind().flat && source.functions.contains("worldSdf"); }

    /// It has the hooks for a dive beyond what floats can show.
    bool perturbs() const { return kind().collides && source.functions.contains("diveSdf"); }

    /// Of its box, in its own units. A model is fitted to the box from -1 to 1.
    glm::vec3 halfSize() const;
    glm::mat4 objectFromModel() const;
    /// Metres from its middle down to its plinth.
    float footDepth() const { return box.scale * (source.foot ? -source.foot->x : box.halfSize.y); }
    /// The floor that it takes up with its furniture, at every height.
    Aabb footprint() const;

    void set(const std::string& parameter, const std::vector<double>& numbers, const base::Location& where);
    /// Sets the parameters that the preset names.
    void choosePreset(const std::string& preset, const base::Location& where);
};

}  // namespace scene
