#include "render/lighting/contact_shadows.hpp"

#include <algorithm>

namespace render {

ContactShadowUniforms ContactShadowUniforms::within(const scene::Hall& hall, const scene::Aabb& region, glm::vec3 eye) {
    constexpr size_t kMost = 24;  // as in the shader
    const scene::Aabb padded{region.low - 0.02F, region.high + 0.02F};
    std::vector<const scene::ContactShadow*> near;
    for (const scene::ContactShadow& shadow : hall.contactShadows) {
        if (shadow.aabb.overlaps(padded)) near.push_back(&shadow);
    }
    if (near.size() > kMost) {
        std::ranges::sort(near, {}, [&](const auto* shadow) { return glm::distance(shadow->aabb.centre(), eye); });
        near.resize(kMost);
    }

    ContactShadowUniforms uniforms{{}, static_cast<int>(near.size())};
    for (const scene::ContactShadow* shadow : near) {
        const glm::mat4 rows = glm::transpose(glm::inverse(shadow->placement));
        uniforms.uContactShadows.insert(
            uniforms.uContactShadows.end(),
            {rows[0], rows[1], rows[2], {shadow->halfSize, shadow->reach, shadow->darkness}});
    }
    return uniforms;
}

}  // namespace render
