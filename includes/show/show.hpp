// A show: all that the player draws and walks, as plain values in memory.
#pragma once

#include "core/camera.hpp"
#include "show/exhibit.hpp"
#include "show/hall.hpp"
#include "show/script.hpp"

namespace show {

/// Something that an evaluator must tick off, and the work that shows it.
struct Requirement {
    std::string title;
    std::string proof;
    std::string exhibit;  ///< by name; none for the gallery as a whole
    std::string switchLabel;
    std::map<std::string, glm::vec4> switched;  ///< the parameters that the switch sets
    std::string view{};                  ///< the name of the view mode that it starts in, unless that is the lit one
    std::vector<std::string> sources{};  ///< the names of the files that meet it
};

struct Show : Venue {
    std::string title{};
    std::vector<Exhibit> exhibits{};
    std::vector<Requirement> requirements{};
    std::vector<Shot> script{};  ///< of its tour, in the order of playing
    Hall hall{};
    std::string welcome{};  ///< the sentence under its title, if a visit starts with a welcome

    std::optional<size_t> find(const std::string& name) const { return findByName(exhibits, name); }
    /// The eye and the target of a work's viewpoint, or of the entrance for no work.
    std::pair<glm::vec3, glm::vec3> viewOf(std::optional<size_t> exhibit) const;
    /// Finishes a first camera that has its eye: turns it to `target`, and puts it in the world of the `chosen` window
    /// if
    /// it has gone `through` that, or stands behind it alone.
    void aim(core::Camera& camera, glm::dvec3 target, std::optional<size_t> chosen, bool through) const;

    /// The work that the camera looks at, if any: near the middle of the view, and close.
    std::optional<size_t> inView(const core::Camera& camera) const;
};

}  // namespace show
