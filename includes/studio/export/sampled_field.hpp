// A solid's distance field as the mesher reads it: cut off at its box, on a grid, and with its surface at zero.
#pragma once

#include "core/prelude.hpp"

namespace studio {

/// Answers for many points at once, since each call is a draw.
using FieldSampler = std::function<std::vector<float>(std::span<const glm::vec3>)>;

/// Hermite data: where the surface crosses an edge of the grid, and its normal there.
struct Crossing {
    glm::ivec3 start;  ///< the edge's lower end
    int axis;
    bool leaves;  ///< the lower end is the one inside
    float share = 0.5F;
    glm::vec3 normal{0};

    glm::vec3 point() const;
};

/// Points are in cells of the grid, whose outermost samples lie half a cell outside the box.
class SampledField {
public:
    /// The box is the cube of that half side about the origin, with `resolution` cells along it.
    SampledField(FieldSampler sampler, float bounds, int resolution);

    int samplesAlong() const { return resolution_ + 2; }
    glm::vec3 inObject(glm::vec3 point) const { return (point - 0.5F) * cell_ - bounds_; }

    /// A field that never goes below zero, or only in parts thinner than a cell, has its surface taken half a cell out.
    bool isThickened() const { return level_ > 0; }

    /// The field at those points, in cells; below zero inside.
    std::vector<float> at(std::span<const glm::vec3> points) const;
    /// Finds the share and the normal of each.
    void locate(std::span<Crossing> crossings) const;

private:
    FieldSampler sampler_;
    float bounds_;
    int resolution_;
    float cell_;
    float level_ = 0;
};

}  // namespace studio
