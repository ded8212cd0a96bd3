// The light that an emissive work sheds on what stands round it.
#pragma once

#include "gl/uniforms.hpp"
#include "show/exhibit.hpp"

namespace player {

class Gobo;

struct EmissiveLight {
    show::WorkId work{};
    glm::vec3 centre{0};
    float radius = 0;  ///< of the sphere that stands for it
    /// The radiance in a direction is `mean + gradient * direction`: the first two bands of spherical harmonics.
    glm::vec3 mean{0};
    glm::mat3 gradient{0};
    float reach = 0;                     ///< metres, at which it has faded to nothing
    std::optional<core::Box> opening{};  ///< of a window, in place of the sphere
    core::Box plinthTop{};
    std::optional<int> room{};      ///< only in the museum's own rooms
    glm::vec2 roomAlongZ{0, 1e6F};  ///< the middle of that room, and half its length
    std::shared_ptr<const Gobo> gobo{};
    uint64_t version = 0;  ///< no two lights ever have the same

    core::Aabb bounds() const { return core::Aabb::around(centre, glm::vec3(reach)); }
    float distanceTo(const core::Aabb& region) const {
        return glm::distance(centre, glm::clamp(centre, region.low, region.high));
    }
    /// Whether the light is so close and bright that it cannot be interpolated between a mesh's vertices.
    bool isCloseTo(const core::Aabb& region) const;
    /// Appends the light's eight vectors, for shaders/engine/lighting/emissive_lights.glsl.
    void append(std::vector<glm::vec4>& vectors) const;
};

/// The uniforms of shaders/engine/lighting/emissive_lights.glsl.
struct EmissiveLightUniforms {
    std::vector<glm::vec4> uEmissiveLights;
    int uEmissiveLightCount = 0;
    GL_UNIFORMS(uEmissiveLights, uEmissiveLightCount)

    /// The lights that reach the region, except that of the work `without`.
    static EmissiveLightUniforms within(const std::vector<EmissiveLight>& emissiveLights, const core::Aabb& region,
                                        const show::WorkId& without = {});
};

}  // namespace player
