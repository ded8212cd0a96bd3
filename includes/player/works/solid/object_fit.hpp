// Fits a proxy box to the object in a distance field that states no bounds, by probing the field at many scales.
#pragma once

#include "player/works/solid/field_grid.hpp"
#include "show/exhibit_source.hpp"

namespace player {

/// Answers with FieldGrid::distances. The matrix takes a cell's index to its point in the field's own space.
using FieldProbe = std::function<std::vector<float>(const glm::mat4& fieldFromIndex)>;

/// The centre and the ground are in the upright space, which is the field's own turned so that Y is up.
struct ObjectFit {
    glm::mat3 fieldFromUpright{1};
    glm::vec3 centre{0};
    float bounds = 1;
    std::optional<Ground> ground{};  ///< to be left out
    float steepness = 1;             ///< what the field must be divided by, to be a distance
    bool found = true;               ///< false if no probe met a surface
};

/// An object stands on the box's floor. A field without end, such as a tunnel or a landscape, gets a section of itself.
ObjectFit fitObject(const FieldProbe& probe, const show::Framing& given);

}  // namespace player
