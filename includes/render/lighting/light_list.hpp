// The one list of a frame's spotlights, which meshes, solids and media all read.
#pragma once

#include "gl/uniforms.hpp"
#include "render/visible_set.hpp"

namespace render {

constexpr size_t kMostLights = 31;  ///< in one draw, and with shadows in one frame; as in lights.glsl
constexpr int kShadowTilesAcross = 8;

struct Light {
    scene::WorkId work;
    glm::vec3 position;
    scene::SpotFrustum frustum;
    glm::vec3 colour;
    std::vector<scene::Prop> lamp{};
    int slot = 0;  ///< of its two shadow maps in the atlas; slot 0 holds no shadow
    /// Each changes whenever that shadow map is drawn, and no two maps ever have the same.
    uint64_t ownVersion = 0;
    uint64_t othersVersion = 0;

    /// It differs whenever the light that this one casts does.
    std::tuple<glm::vec3, uint64_t, uint64_t> stamp() const { return {position, ownVersion, othersVersion}; }
};

using LightRefs = std::vector<const Light*>;

/// Of shaders/engine/lighting/lights.glsl.
struct LightUniforms {
    std::vector<glm::vec4> uLights;
    int uLightCount;
    gl::Sampler uShadowAtlas;
    GL_UNIFORMS(uLights, uLightCount, uShadowAtlas)
};

struct LightList {
    std::vector<Light> lights;  ///< the nearest first
    const gl::Texture& atlas;

    /// A marched work's own light, and then the others that reach it.
    LightRefs reaching(const scene::Exhibit& work) const;
    LightUniforms uniformsFor(const LightRefs& some) const;
};

}  // namespace render
