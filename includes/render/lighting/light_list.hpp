// The one list of a frame's spotlights, glows and reflection probes, which meshes, solids and media all read.
#pragma once

#include "render/lighting/glow.hpp"
#include "render/visible_set.hpp"

namespace render {

class Probes;
class ReflectionProbe;

constexpr size_t kMostLights = 31;  ///< in one draw, and with shadows in one frame; as in lights.glsl
constexpr int kShadowTilesAcross = 8;

struct Light {
    using Stamp = std::tuple<glm::vec3, uint64_t, uint64_t>;

    scene::WorkId work;
    glm::vec3 position;
    scene::SpotFrustum frustum;
    glm::vec3 colour;
    std::vector<scene::Prop> lamp{};
    int room = 0;
    int slot = 0;  ///< of its two shadow maps in the atlas; slot 0 holds no shadow
    /// Each changes whenever that shadow map is drawn, and no two maps ever have the same.
    uint64_t ownVersion = 0;
    uint64_t othersVersion = 0;

    /// It differs whenever the light that this one casts does.
    Stamp stamp() const { return {position, ownVersion, othersVersion}; }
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
    std::vector<Glow> glows{};
    const Probes* probes = nullptr;
    bool ambient = true;  ///< or else the marched works get no light from their rooms

    /// Null if the work has none.
    const ReflectionProbe* probeOf(std::optional<size_t> exhibit) const;
    /// It changes whenever a light in that room does, or for no room in any.
    uint64_t versionIn(std::optional<int> room) const;
    /// A marched work's own light, and then the others that reach it.
    LightRefs reaching(const scene::Exhibit& work) const;
    LightUniforms uniformsFor(const LightRefs& some) const;
};

}  // namespace render
