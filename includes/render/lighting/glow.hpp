// The light that an emissive work sheds on what stands round it.
#pragma once

#include "gl/uniforms.hpp"
#include "scene/gallery.hpp"

namespace render {

struct Glow {
    scene::WorkId work{};
    glm::vec3 centre{0};
    float radius = 0;  ///< of the sphere that stands for it
    /// Its radiance in a direction is `mean + gradient * direction`: the first two bands of spherical harmonics.
    glm::vec3 mean{0};
    glm::mat3 gradient{0};
    float reach = 0;                      ///< metres, at which it has faded to nothing
    std::optional<scene::Box> opening{};  ///< of a window, in place of the sphere
    scene::Box plinthTop{};
    std::optional<int> room{};  ///< none in a hall of the user's own
    uint64_t version = 0;       ///< no two glows ever have the same

    scene::Aabb bounds() const { return scene::Aabb::around(centre, glm::vec3(reach)); }
    float distanceTo(const scene::Aabb& region) const {
        return glm::distance(centre, glm::clamp(centre, region.low, region.high));
    }
    /// So close and so bright that its light cannot be interpolated between a mesh's vertices.
    bool isCloseTo(const scene::Aabb& region) const;
    /// Its eight vectors, for shaders/engine/lighting/glows.glsl.
    void append(std::vector<glm::vec4>& vectors) const;
};

/// Of shaders/engine/lighting/glows.glsl.
struct GlowUniforms {
    std::vector<glm::vec4> uGlows;
    int uGlowCount = 0;
    GL_UNIFORMS(uGlows, uGlowCount)

    /// Those that reach the region, but for that of the work `without`.
    static GlowUniforms within(const std::vector<Glow>& glows, const scene::Aabb& region,
                               const scene::WorkId& without = {});
};

}  // namespace render
