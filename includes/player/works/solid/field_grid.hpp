// A distance field sampled over a cube, and what can be told from that: its ground, its objects and its steepness.
#pragma once

#include "core/box.hpp"

namespace player {

struct Ground {
    float height = 0;     ///< of its highest parts
    float roughness = 0;  ///< how far its lowest parts lie below those
    float slope = 1;      ///< of the field over it, which is below 1 where an author has shortened the steps
};

struct FieldGrid {
    static constexpr int kSide = 32;

    glm::vec3 centre;
    float bounds;
    std::vector<float> distances{};  ///< X runs fastest, and Z slowest

    /// The connected components of the cells that hold a surface.
    struct Objects {
        core::Aabb loose;  ///< round the cells of the larger ones that lie wholly inside the grid
        core::Aabb tight;  ///< round their surfaces
        int cells = 0;     ///< in those
        int cut = 0;       ///< in the components that reach the grid's faces
    };

    struct Shares {
        float solid = 0;    ///< of the cells
        float surface = 0;  ///< of the cells
        float open = 0;     ///< of the empty cells: those clear of any surface. Detail finer than the grid leaves none.
        float visible = 0;  ///< of the lines of cells from above and from the front: those that meet a surface inside
    };

    float cell() const { return 2 * bounds / kSide; }
    glm::vec3 pointOf(glm::ivec3 index) const { return centre - bounds + (glm::vec3(index) + 0.5F) * cell(); }
    /// A NaN is far from everything.
    float at(glm::ivec3 index) const;

    /// A level surface that nearly all the columns round the grid's sides meet.
    std::optional<Ground> ground() const;
    Objects objectsOver(const std::optional<Ground>& ground) const;
    Shares shares() const;
    /// The length of the gradient near the surface, which nine cells in ten stay under. A true distance has 1.
    float steepness() const;
};

}  // namespace player
