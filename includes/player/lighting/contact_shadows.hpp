// The contact shadows that fall on a part of the building.
#pragma once

#include "gl/uniforms.hpp"
#include "show/hall.hpp"

namespace player {

/// The uniforms of shaders/engine/lighting/contact_shadows.glsl.
struct ContactShadowUniforms {
    std::vector<glm::vec4> uContactShadows;
    int uContactShadowCount = 0;
    GL_UNIFORMS(uContactShadows, uContactShadowCount)

    /// The contact shadows that overlap the region. If the shader takes fewer, the nearest to `eye` are kept.
    static ContactShadowUniforms within(const show::Hall& hall, const core::Aabb& region, glm::vec3 eye) {
        constexpr size_t kMost = 24;  // as in the shader
        const core::Aabb padded{region.low - 0.02F, region.high + 0.02F};
        std::vector<const show::ContactShadow*> near;
        for (const show::ContactShadow& shadow : hall.contactShadows) {
            if (shadow.aabb.overlaps(padded)) near.push_back(&shadow);
        }
        if (near.size() > kMost) {
            std::ranges::sort(near, {}, [&](const auto* shadow) { return glm::distance(shadow->aabb.centre(), eye); });
            near.resize(kMost);
        }

        ContactShadowUniforms uniforms{{}, static_cast<int>(near.size())};
        for (const show::ContactShadow* shadow : near) {
            const glm::mat4 rows = glm::transpose(glm::inverse(shadow->placement));
            uniforms.uContactShadows.insert(
                uniforms.uContactShadows.end(),
                {rows[0], rows[1], rows[2], {shadow->halfSize, shadow->reach, shadow->darkness}});
        }
        return uniforms;
    }
};

}  // namespace player
