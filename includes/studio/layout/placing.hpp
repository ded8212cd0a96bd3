// Converts a work's placement hints to its box, and back.
#pragma once

#include "studio/import/gallery.hpp"

namespace studio {

/// One wall of one of the museum's own rooms.
struct WallFace {
    glm::vec3 leftEnd;  ///< on the floor
    glm::vec3 rightwards;
    glm::vec3 normal;  ///< into the room
    float length;
    float turn;  ///< of a work that hangs on it

    WallFace(Wall wall, const core::Aabb& room);

    /// The middle of a work that hangs there.
    glm::vec3 hanging(float along, float height) const;
    float along(glm::vec3 point) const { return glm::dot(point - leftEnd, rightwards); }
};

/// A box with the work's size and its height above the floor.
core::Box shapeOf(const Exhibit& exhibit, const PlacementHints& hints);

struct Place {
    core::Box box;
    int room = 0;
};

/// The place that the hints give, which must be fixed ones.
Place fixedPlace(const Exhibit& exhibit, const PlacementHints& hints, const Gallery& gallery);

/// The hints, changed as little as will fix the work in that box, to the millimetre. A work on a wall is placed by that
/// wall's name, unless it has a position already.
PlacementHints fixedAt(const core::Box& box, const Exhibit& exhibit, PlacementHints hints, const Gallery& gallery);

template <typename Value>
Value toThousandths(Value value) {
    return glm::round(value * Value(1000)) / Value(1000) + Value(0);  // Adding 0 turns -0 into 0.
}

}  // namespace studio
