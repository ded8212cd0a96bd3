#include "scene/furniture.hpp"

#include <algorithm>
#include <array>

namespace scene {
namespace {

/// Each point of the profile is an offset outwards from the rectangle, and a height. The profile runs from the
/// outside of the bottom, upwards and inwards.
Mesh mould(glm::vec2 halfSize, const std::vector<glm::vec2>& profile) {
    constexpr std::array<glm::vec2, 5> kCorners{{{-1, 1}, {1, 1}, {1, -1}, {-1, -1}, {-1, 1}}};
    const auto point = [&](size_t corner, size_t step) {
        const glm::vec2 plan = kCorners[corner] * glm::max(halfSize + profile[step].x, 0.F);
        return glm::vec3(plan.x, profile[step].y, plan.y);
    };
    Mesh mesh;
    for (size_t side = 0; side < 4; ++side) {
        const glm::vec2 outwards = (kCorners[side] + kCorners[side + 1]) / 2.F;
        for (size_t step = 0; step + 1 < profile.size(); ++step) {
            const glm::vec2 along = glm::normalize(profile[step + 1] - profile[step]);
            const glm::vec3 normal(outwards.x * along.y, -along.x, outwards.y * along.y);
            const auto first = static_cast<uint32_t>(mesh.vertices.size());
            for (const glm::vec3 corner :
                 {point(side, step), point(side + 1, step), point(side + 1, step + 1), point(side, step + 1)}) {
                mesh.vertices.push_back({.position = corner, .normal = normal});
            }
            mesh.indices.insert(mesh.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
        }
    }
    return mesh;
}

}  // namespace

Model makePlinth(glm::vec3 size) {
    const float top = size.y;
    const float unit = std::min({0.02F, top / 14, size.x / 14});
    const glm::vec2 half = glm::vec2(size.x, size.z) / 2.F;
    Mesh mesh = mould(half, {{0, 0},
                             {0, 5 * unit},
                             {-0.6F * unit, 5.6F * unit},
                             {-2 * unit, 6.4F * unit},
                             {-2 * unit, top - 4 * unit},
                             {-unit, top - 2.6F * unit},
                             {0, top - 2.4F * unit},
                             {0, top - 0.3F * unit},
                             {-0.3F * unit, top},
                             {-std::min(half.x, half.y), top}});
    mesh.surface = {.name = "plinth", .colour = {0.56F, 0.53F, 0.48F}, .roughness = 0.55F};
    Model model;
    model.add(std::move(mesh));
    return model;
}

}  // namespace scene
