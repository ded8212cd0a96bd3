// One ray of sphere tracing, step by step. It finds what the pointer is on, and shows how a solid is drawn.
#pragma once

#include "core/prelude.hpp"

namespace player {

/// The ray is in world space, and its steps are in metres.
struct TracedRay {
    struct Start {
        glm::dvec3 origin{0};
        glm::vec3 direction{0};
    };

    Start start{};
    std::vector<float> steps{};  ///< each is the radius of an empty sphere round the point that the ray has reached
    bool hits = false;

    double length() const { return std::accumulate(steps.begin(), steps.end(), 0.0); }
};

}  // namespace player
