// The shots of a tour, as a gallery file scripts them.
#pragma once

#include "core/prelude.hpp"

namespace show {

struct Shot {
    enum class Ease { Linear, Sine, In, Out };

    /// A pose is in the object space of the shot's work, or in world space if the shot has no work.
    struct Pose {
        glm::dvec3 eye;
        glm::dvec3 target;

        bool operator==(const Pose&) const = default;
    };
    struct Ramp {
        glm::vec4 from;
        glm::vec4 to;

        bool operator==(const Ramp&) const = default;
    };

    std::string exhibit{};  ///< by name
    std::optional<std::string> title{};
    std::optional<std::string> caption{};
    double seconds = 5;
    std::optional<double> travel{};  ///< seconds on the way here from the shot before; 0 is a cut
    std::optional<double> time{};    ///< what the work's clock is set to as the travel starts
    Ease ease = Ease::Sine;
    std::vector<Pose> path{};  ///< if empty, the camera closes in from the work's viewpoint
    std::map<std::string, Ramp> ramps{};

    double rest = 0;  ///< seconds for which the camera then stands, so that the picture becomes sharp

    bool operator==(const Shot&) const = default;
};

inline const std::vector<std::string> kEaseNames{"linear", "sine", "in", "out"};

}  // namespace show
