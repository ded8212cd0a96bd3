// How the surface runs through a cubic cell, for each of the 256 ways in which its corners can be inside the solid.
//
// Bit N of a corner's number is its offset along axis N. An edge along `axis` is number 4 * axis + u + 2 * v, where u
// and v are its offsets along the next axis and the one after that. A face is number 2 * axis + its offset.
#pragma once

#include "core/prelude.hpp"

namespace studio {

struct CellCase {
    int sheets = 0;                      ///< separate patches of surface, each of which gets a vertex
    std::array<int8_t, 12> sheetOf{};    ///< by edge; -1 for one that the surface does not cross
    std::array<bool, 6> crossedTwice{};  ///< by face: one sheet crosses it along two separate lines
};

/// Bit N of `corners` says that corner N is inside. Where a face is ambiguous, its inside corners are joined.
const CellCase& cellCase(uint8_t corners);

inline glm::ivec3 unitAlong(int axis) {
    glm::ivec3 step(0);
    step[axis % 3] = 1;
    return step;
}

/// The offset of an edge's lower end.
inline glm::ivec3 startOfEdge(int edge) {
    return unitAlong(edge / 4 + 1) * (edge & 1) + unitAlong(edge / 4 + 2) * ((edge >> 1) & 1);
}

inline int cornerNumber(glm::ivec3 offset) { return offset.x + 2 * offset.y + 4 * offset.z; }

}  // namespace studio
