#include "player/lighting/emissive_light.hpp"

#include "show/venue.hpp"

namespace player {

void EmissiveLight::append(std::vector<glm::vec4>& vectors) const {
    const core::Box window = opening.value_or(core::Box{.halfSize = {}});
    const glm::vec3 right = window.toWorld({window.halfSize.x, 0, 0}) - window.centre;
    const float turn = glm::radians(plinthTop.turn);
    vectors.insert(vectors.end(), {{centre, radius},
                                   {mean, reach},
                                   {gradient[0], right.x},
                                   {gradient[1], window.halfSize.y * window.scale},
                                   {gradient[2], right.z},
                                   {plinthTop.centre, 0},
                                   {std::cos(turn), std::sin(turn), plinthTop.halfSize.x, plinthTop.halfSize.z},
                                   {roomAlongZ, show::kDoorway.high.x, show::kDoorway.high.y}});
}

bool EmissiveLight::isCloseTo(const core::Aabb& region) const {
    constexpr float kPlainlySeen = 0.06F;  // of what a white surface shows
    const float metres = std::max(distanceTo(region), radius);
    return std::max({mean.r, mean.g, mean.b}) * radius * radius > kPlainlySeen * metres * metres;
}

EmissiveLightUniforms EmissiveLightUniforms::within(const std::vector<EmissiveLight>& emissiveLights,
                                                    const core::Aabb& region, const show::WorkId& without) {
    constexpr int kMost = 8;  // as in the shader
    EmissiveLightUniforms uniforms;
    for (const EmissiveLight& emissive : emissiveLights) {
        if (emissive.work == without || emissive.distanceTo(region) >= emissive.reach ||
            uniforms.uEmissiveLightCount == kMost)
            continue;
        emissive.append(uniforms.uEmissiveLights);
        ++uniforms.uEmissiveLightCount;
    }
    return uniforms;
}

}  // namespace player
