#include "render/lighting/glow.hpp"

#include "scene/hall/layout.hpp"

namespace render {

void Glow::append(std::vector<glm::vec4>& vectors) const {
    constexpr float kNoWalls = 1e6F;
    const scene::Box window = opening.value_or(scene::Box{.halfSize = {}});
    const glm::vec3 right = window.toWorld({window.halfSize.x, 0, 0}) - window.centre;
    const float turn = glm::radians(plinthTop.turn);
    vectors.insert(vectors.end(), {{centre, radius},
                                   {mean, reach},
                                   {gradient[0], right.x},
                                   {gradient[1], window.halfSize.y * window.scale},
                                   {gradient[2], right.z},
                                   {plinthTop.centre, 0},
                                   {std::cos(turn), std::sin(turn), plinthTop.halfSize.x, plinthTop.halfSize.z},
                                   {scene::roomCentre(room.value_or(0)).z, room ? scene::kRoomLength / 2 : kNoWalls,
                                    scene::kDoorway.high.x, scene::kDoorway.high.y}});
}

bool Glow::isCloseTo(const scene::Aabb& region) const {
    constexpr float kPlainlySeen = 0.06F;  // of what a white surface shows
    const float metres = std::max(distanceTo(region), radius);
    return std::max({mean.r, mean.g, mean.b}) * radius * radius > kPlainlySeen * metres * metres;
}

GlowUniforms GlowUniforms::within(const std::vector<Glow>& glows, const scene::Aabb& region,
                                  const scene::WorkId& without) {
    constexpr int kMost = 8;  // as in the shader
    GlowUniforms uniforms;
    for (const Glow& glow : glows) {
        if (glow.work == without || glow.distanceTo(region) >= glow.reach || uniforms.uGlowCount == kMost) continue;
        glow.append(uniforms.uGlows);
        ++uniforms.uGlowCount;
    }
    return uniforms;
}

}  // namespace render
