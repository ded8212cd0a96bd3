// The one list of a frame's spotlights, emissive lights and reflection probes, which meshes and works all read.
#pragma once

#include "core/spot_frustum.hpp"
#include "player/lighting/emissive_light.hpp"
#include "show/hall.hpp"

namespace player {

class Probes;
class ReflectionProbe;

constexpr size_t kMostLights = 31;  ///< in one draw, and with shadows in one frame; as in limits.glsl
constexpr int kShadowTilesAcross = 8;

struct Light {
    using State = std::tuple<glm::vec3, uint64_t, uint64_t>;

    show::WorkId work;
    glm::vec3 position;
    core::SpotFrustum frustum;
    glm::vec3 colour;
    std::vector<show::Prop> lamp{};
    int room = 0;
    int slot = 0;  ///< of its two shadow maps in the atlas; slot 0 holds no shadow
    /// A version changes whenever its shadow map is drawn, and no two maps ever have the same.
    uint64_t ownVersion = 0;
    uint64_t othersVersion = 0;
    /// The version at which all of the others' map last changed. Later ones differ only within the neighbours' cones.
    uint64_t othersEdition = 0;
    std::vector<core::SpotFrustum> neighbourCones{};

    /// The state differs whenever the light that this spotlight casts does.
    State state() const { return {position, ownVersion, othersVersion}; }
};

using LightRefs = std::vector<const Light*>;

/// The uniforms of shaders/engine/lighting/lights.glsl.
struct LightUniforms {
    std::vector<glm::vec4> uLights;
    int uLightCount;
    gl::Sampler uShadowAtlas;
    GL_UNIFORMS(uLights, uLightCount, uShadowAtlas)
};

struct LightList {
    std::vector<Light> lights;  ///< the nearest first
    gl::Sampler atlas;
    std::vector<EmissiveLight> emissiveLights{};
    const Probes* probes = nullptr;
    bool ambient = true;  ///< or else the marched works get no light from their rooms

    /// The work's reflection probe, or null if it has none.
    const ReflectionProbe* probeOf(std::optional<size_t> exhibit) const;
    /// The gobo of the nearest work in that room that has one, or null.
    const Gobo* goboIn(int room) const;
    /// A number that changes whenever a light in that room does. Without a room, it follows all lights.
    uint64_t versionIn(std::optional<int> room) const;
    /// A marched work's own light, and then the others that reach it.
    LightRefs reaching(const show::Exhibit& work) const;
    LightUniforms uniformsFor(const LightRefs& some) const;
};

}  // namespace player
