#include "studio/export/sampled_field.hpp"

#include <random>

#include "core/camera.hpp"

namespace studio {
namespace {

/// In cells, and below zero inside the box.
float distanceFromBox(glm::vec3 point, int resolution) {
    const float half = static_cast<float>(resolution) / 2;
    const glm::vec3 outside = glm::abs(point - 0.5F - half) - half;
    return std::max({outside.x, outside.y, outside.z});
}

}  // namespace

glm::vec3 Crossing::point() const {
    glm::vec3 point = start;
    point[axis] += share;
    return point;
}

/// Of many random points, those nearest to the surface tell the field's slope, and whether a step through the surface
/// ever leads inside.
SampledField::SampledField(FieldSampler sampler, float bounds, int resolution)
    : sampler_(std::move(sampler)),
      bounds_(bounds),
      resolution_(resolution),
      cell_(2 * bounds / static_cast<float>(resolution)) {
    constexpr size_t kNearest = 1024;
    std::vector<glm::vec3> points(1U << 19U);
    std::mt19937 random(1);
    const auto across = [&] {
        return 0.5F + static_cast<float>(resolution) * static_cast<float>(random() >> 8U) / (1U << 24U);
    };
    for (glm::vec3& point : points) point = {across(), across(), across()};
    const std::vector<float> values = at(points);

    std::vector<size_t> order(points.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::partial_sort(order, order.begin() + kNearest, {}, [&](size_t i) { return std::abs(values[i]); });
    std::vector<glm::vec3> nearest(kNearest);
    for (size_t i = 0; i < kNearest; ++i) nearest[i] = points[order[i]];
    std::vector<float> slopes;
    for (size_t i = 0; const glm::vec3 gradient : gradientsAt(nearest)) {
        const float slope = slopes.emplace_back(std::max(glm::length(gradient), 1e-20F));
        nearest[i] -= gradient / slope * (std::min(values[order[i]] / slope, 1e4F) + 0.005F);
        ++i;
    }
    const auto isInside = [](float value) { return value < 0; };
    const bool hasInside = std::ranges::any_of(values, isInside) || std::ranges::any_of(at(nearest), isInside);

    // A distance estimate with the usual margin of safety is taken at its word.
    std::ranges::sort(slopes);
    if (const float slope = slopes[kNearest * 3 / 4]; slope > 1e-10F && (slope < 0.45F || slope > 1.5F)) slope_ = slope;
    if (!hasInside) level_ = slope_ * cell_ / 2;
}

std::vector<float> SampledField::at(std::span<const glm::vec3> points) const {
    std::vector<glm::vec3> inBox(points.size());
    std::ranges::transform(points, inBox.begin(),
                           [&](glm::vec3 point) { return glm::clamp(inObject(point), -bounds_, bounds_); });
    std::vector<float> values = points.empty() ? std::vector<float>() : sampler_(inBox);
    for (size_t i = 0; i < points.size(); ++i) {
        const float value =
            std::isnan(values[i]) ? 1 : std::clamp((values[i] - level_) / (slope_ * cell_), -1e6F, 1e6F);
        values[i] = std::max(value, distanceFromBox(points[i], resolution_));
    }
    return values;
}

/// From the corners of a tetrahedron, which is small so that few of them straddle a sharp edge.
std::vector<glm::vec3> SampledField::gradientsAt(std::span<const glm::vec3> points) const {
    constexpr float kReach = 0.01F;
    constexpr std::array<glm::vec3, 4> kCorners{{{1, -1, -1}, {-1, -1, 1}, {-1, 1, -1}, {1, 1, 1}}};
    std::vector<glm::vec3> corners;
    for (const glm::vec3 point : points) {
        for (const glm::vec3 corner : kCorners) corners.push_back(point + kReach * corner);
    }
    const std::vector<float> values = at(corners);
    std::vector<glm::vec3> gradients(points.size());
    for (size_t i = 0; i < values.size(); ++i) gradients[i / 4] += kCorners.at(i % 4) * values[i] / (4 * kReach);
    return gradients;
}

/// A point stands for a part if the middle of that part passes through the point's own cube. So the field is probed
/// down its gradient: at the surface, and as far again beyond the cube's edge. A wall that is a cell thick needs no
/// help.
std::vector<size_t> SampledField::standingForThinParts(std::span<const glm::vec3> points,
                                                       std::span<const float> values) const {
    constexpr float kHalfCube = 0.53F;  // with a margin, so that a slanting wire stays in one piece
    constexpr size_t kProbes = 7;
    std::vector<size_t> near;
    std::vector<glm::vec3> nearPoints;
    for (size_t i = 0; i < points.size() && !isThickened(); ++i) {
        if (values[i] < 0 || values[i] > 1.4F || distanceFromBox(points[i], resolution_) >= 0) continue;
        near.push_back(i);
        nearPoints.push_back(points[i]);
    }
    std::vector<std::pair<size_t, float>> probed;  // each with its slope
    std::vector<glm::vec3> probes;
    for (size_t i = 0; const glm::vec3 gradient : gradientsAt(nearPoints)) {
        const size_t index = near[i++];
        const float slope = glm::length(gradient);
        const glm::vec3 normal = gradient / slope;
        const float distance = values[index] / slope;
        const float reach = kHalfCube * (std::abs(normal.x) + std::abs(normal.y) + std::abs(normal.z));
        if (!(distance < reach)) continue;
        const glm::vec3 surface = points[index] - distance * normal, within = surface - 0.5F * normal;
        const glm::vec3 along =
            0.8F * glm::normalize(glm::cross(normal, std::abs(normal.x) < 0.6F ? glm::vec3(1, 0, 0) : core::kUp));
        const glm::vec3 across = glm::cross(normal, along);
        probes.insert(probes.end(), {surface, surface - 2 * (reach - distance) * normal, surface - normal,
                                     within + along, within - along, within + across, within - across});
        probed.emplace_back(index, slope);
    }
    const std::vector<float> answers = at(probes);
    std::vector<size_t> standing;
    for (size_t i = 0; i < probed.size(); ++i) {
        const std::span own = std::span(answers).subspan(kProbes * i, kProbes);
        const bool meetsSurface = own[0] < 0.1F * probed[i].second;
        // A way that only skims along a face, beside a sharp edge, comes no further out.
        const bool comesOut = own[1] > std::max(own[0], 0.F) + 0.02F * probed[i].second;
        const bool isWall = std::ranges::max(own.subspan(2)) < 0;
        if (meetsSurface && comesOut && !isWall) standing.push_back(probed[i].first);
    }
    return standing;
}

/// Bisection needs only the field's sign, so it is right for one that is no true distance.
void SampledField::bisect(std::span<Crossing* const> crossings, bool ofThinParts) const {
    constexpr int kBisections = 10;
    std::vector<glm::vec3> points(crossings.size());
    for (int round = 0; round < (ofThinParts ? kBisections / 2 : kBisections); ++round) {
        std::ranges::transform(crossings, points.begin(), &Crossing::point);
        std::vector<float> values = at(points);
        for (const size_t index : ofThinParts ? standingForThinParts(points, values) : std::vector<size_t>())
            values[index] = -1;
        const float step = std::ldexp(0.25F, -round);
        for (size_t i = 0; i < crossings.size(); ++i)
            crossings[i]->share += (values[i] < 0) == crossings[i]->leaves ? step : -step;
    }
}

void SampledField::locate(std::span<Crossing> crossings) const {
    std::array<std::vector<Crossing*>, 2> usualAndThin;
    for (Crossing& crossing : crossings) usualAndThin.at(crossing.ofThinPart ? 1 : 0).push_back(&crossing);
    bisect(usualAndThin[0], false);
    bisect(usualAndThin[1], true);

    std::vector<glm::vec3> points(crossings.size());
    std::ranges::transform(crossings, points.begin(), &Crossing::point);
    for (size_t i = 0; glm::vec3 gradient : gradientsAt(points)) {
        Crossing& crossing = crossings[i++];
        // Detail finer than a cell can turn the gradient against the edge, which is known to lead outwards.
        const float outwards = crossing.leaves ? 1 : -1;
        if (gradient[crossing.axis] * outwards <= 1e-10F) {
            gradient = {};
            gradient[crossing.axis] = outwards;
        }
        crossing.normal = glm::normalize(gradient);
    }
}

}  // namespace studio
