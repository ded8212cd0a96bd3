#include "studio/export/sampled_field.hpp"

#include <random>

namespace studio {

glm::vec3 Crossing::point() const {
    glm::vec3 point = start;
    point[axis] += share;
    return point;
}

/// A sheet one cell thick has half its volume below zero, of all that lies within half a cell of it.
SampledField::SampledField(FieldSampler sampler, float bounds, int resolution)
    : sampler_(std::move(sampler)),
      bounds_(bounds),
      resolution_(resolution),
      cell_(2 * bounds / static_cast<float>(resolution)) {
    std::vector<glm::vec3> points(1U << 19U);
    std::mt19937 random(1);
    const auto across = [&] { return bounds * (static_cast<float>(random() >> 8U) / (1U << 23U) - 1); };
    for (glm::vec3& point : points) point = {across(), across(), across()};
    const std::vector<float> values = sampler_(points);
    const auto below = [&](float level) {
        return std::ranges::count_if(values, [&](float value) { return value < level; });
    };
    if (below(0) == 0 || 2 * below(0) < below(cell_ / 2)) level_ = cell_ / 2;
}

std::vector<float> SampledField::at(std::span<const glm::vec3> points) const {
    std::vector<glm::vec3> inBox(points.size());
    std::ranges::transform(points, inBox.begin(),
                           [&](glm::vec3 point) { return glm::clamp(inObject(point), -bounds_, bounds_); });
    std::vector<float> values = points.empty() ? std::vector<float>() : sampler_(inBox);
    const float half = static_cast<float>(resolution_) / 2;
    for (size_t i = 0; i < points.size(); ++i) {
        const glm::vec3 outside = glm::abs(points[i] - 0.5F - half) - half;
        const float value = std::isnan(values[i]) ? 1 : std::clamp((values[i] - level_) / cell_, -1e6F, 1e6F);
        values[i] = std::max({value, outside.x, outside.y, outside.z});
    }
    return values;
}

/// Bisection needs only the field's sign, so it is right for one that is no true distance. The normal is the gradient
/// from the corners of a tetrahedron, which is small so that few of them straddle a sharp edge.
void SampledField::locate(std::span<Crossing> crossings) const {
    constexpr int kBisections = 10;
    constexpr float kReach = 0.01F;
    constexpr std::array<glm::vec3, 4> kCorners{{{1, -1, -1}, {-1, -1, 1}, {-1, 1, -1}, {1, 1, 1}}};
    std::vector<glm::vec3> points(crossings.size());
    for (int round = 0; round < kBisections; ++round) {
        std::ranges::transform(crossings, points.begin(), &Crossing::point);
        const std::vector<float> values = at(points);
        const float step = std::ldexp(0.25F, -round);
        for (size_t i = 0; i < crossings.size(); ++i)
            crossings[i].share += (values[i] < 0) == crossings[i].leaves ? step : -step;
    }
    points.clear();
    for (const Crossing& crossing : crossings) {
        for (const glm::vec3 corner : kCorners) points.push_back(crossing.point() + kReach * corner);
    }
    const std::vector<float> values = at(points);
    for (size_t i = 0; i < crossings.size(); ++i) {
        Crossing& crossing = crossings[i];
        for (size_t corner = 0; corner < 4; ++corner) crossing.normal += kCorners.at(corner) * values[4 * i + corner];
        // Detail finer than a cell can turn the gradient against the edge, which is known to lead outwards.
        const float outwards = crossing.leaves ? 1 : -1;
        if (crossing.normal[crossing.axis] * outwards <= 1e-12F) {
            crossing.normal = {};
            crossing.normal[crossing.axis] = outwards;
        }
        crossing.normal = glm::normalize(crossing.normal);
    }
}

}  // namespace studio
