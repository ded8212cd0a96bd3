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
    bool leaves;              ///< the lower end is the one inside
    bool ofThinPart = false;  ///< the end that is inside only stands for a thin part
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

    /// A field that never goes below zero has its surface taken half a cell out.
    bool isThickened() const { return level_ > 0; }

    /// The field at those points, in cells; below zero inside.
    std::vector<float> at(std::span<const glm::vec3> points) const;
    /// Of those points with those values, the ones that are outside, and yet the nearest that the grid has to the
    /// middle of a part too thin for it. Taking them as inside keeps that part, about one cell thick.
    std::vector<size_t> standingForThinParts(std::span<const glm::vec3> points, std::span<const float> values) const;
    /// Finds the share and the normal of each.
    void locate(std::span<Crossing> crossings) const;

private:
    std::vector<glm::vec3> gradientsAt(std::span<const glm::vec3> points) const;
    void bisect(std::span<Crossing* const> crossings, bool ofThinParts) const;

    FieldSampler sampler_;
    float bounds_;
    int resolution_;
    float cell_;
    float level_ = 0;
    float slope_ = 1;  // of the field near its surface; below 1 if it underestimates its distance
};

}  // namespace studio
