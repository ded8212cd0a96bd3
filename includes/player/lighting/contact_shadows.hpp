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
    static ContactShadowUniforms within(const show::Hall& hall, const core::Aabb& region, glm::vec3 eye);
};

}  // namespace player
