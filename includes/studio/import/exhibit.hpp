// One work as the user's files describe it: where it is read from, and what the gallery file asks for it.
#pragma once

#include "core/camera.hpp"
#include "show/exhibit.hpp"
#include "studio/import/toml_table.hpp"
#include "studio/layout/placement_hints.hpp"

namespace studio {

/// The gallery file that comes with the program.
std::filesystem::path builtInGallery();

/// A picture or a video, which hangs as a canvas.
bool isPictureFile(const std::filesystem::path& file);

/// Enough to read an exhibit again by itself.
struct Origin {
    std::filesystem::path file;  ///< its own, or the gallery file that lists it
    size_t entry = 0;            ///< which of that file's works it is
};

struct Exhibit : show::Exhibit {
    Origin origin;
    size_t index = 0;                           ///< which of its own file's works it is
    std::set<std::filesystem::path> mentioned;  ///< the files that its text names, if it cannot be read
    std::optional<TomlTable> entry;             ///< its [[exhibit]], if a gallery file lists it
    bool recast = false;                        ///< its kind has been asked for outside its files
    bool edited = false;                        ///< since the program started
    glm::vec3 up = core::kUp;                   ///< in the model's file
    PlacementHints hints;

    /// The works in a shader, a picture, a model or a Shadertoy export. A fault in the file lands in the `error` of
    /// one. JSON that is no export has none.
    static std::vector<Exhibit> allIn(const std::filesystem::path& file, const std::filesystem::path& common = {});
    /// As `allIn`, for a file that the user has named, so that having no work is a fault too.
    static std::vector<Exhibit> namedIn(const std::filesystem::path& file, const std::filesystem::path& common = {});

    /// Its title and its sentence follow the hints.
    void takeHints(PlacementHints asked);
    /// The height down to which its box may reach. One that is walked into may be sunk into the floor.
    float lowestAllowed() const { return hints.walkIn ? -1e6F : 0; }
    /// Whether the work comes with the program, and so needs no trial.
    bool builtIn() const;
    bool isBeingRead() const { return !hasCode() && !model && error.empty(); }
    /// The files that the work is made from or names: its code, its meshes and its pictures.
    std::set<std::filesystem::path> files() const;
    /// Half the size of the work's box, in its own units. A model is fitted to the box from -1 to 1.
    glm::vec3 halfSize() const;
    glm::mat4 objectFromModel() const;

    void set(const std::string& parameter, const std::vector<double>& numbers, const core::Location& where);
    /// Sets the parameters that the preset names.
    void choosePreset(const std::string& preset, const core::Location& where);
};

}  // namespace studio
