// The contact shadows that fall on a part of the building.
#pragma once

#include "gl/uniforms.hpp"
#include "scene/hall/hall.hpp"

namespace render {

/// Of shaders/engine/lighting/contact_shadows.glsl.
struct ContactShadowUniforms {
    std::vector<glm::vec4> uContactShadows;
    int uContactShadowCount = 0;
    GL_UNIFORMS(uContactShadows, uContactShadowCount)

    /// Those that overlap the region. Of more than the shader takes, the nearest to `eye` are kept.
    static ContactShadowUniforms within(const scene::Hall& hall, const scene::Aabb& region, glm::vec3 eye);
};

}  // namespace render
