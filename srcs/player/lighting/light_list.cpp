#include "player/lighting/light_list.hpp"

#include "player/lighting/reflection/probes.hpp"

namespace player {

const ReflectionProbe* LightList::probeOf(std::optional<size_t> exhibit) const {
    return probes != nullptr && exhibit ? probes->of(*exhibit) : nullptr;
}

const Gobo* LightList::goboIn(int room) const {
    const auto found = std::ranges::find_if(
        emissiveLights, [&](const EmissiveLight& each) { return each.gobo && each.room.value_or(room) == room; });
    return found == emissiveLights.end() ? nullptr : found->gobo.get();
}

uint64_t LightList::versionIn(std::optional<int> room) const {
    uint64_t sum = 0;
    for (const Light& light : lights) sum += !room || light.room == room ? light.ownVersion + light.othersVersion : 0;
    for (const EmissiveLight& emissive : emissiveLights)
        sum += !room || emissive.room.value_or(*room) == room ? emissive.version : 0;
    return sum;
}

LightRefs LightList::reaching(const show::Exhibit& work) const {
    LightRefs some;
    for (const Light& light : lights) {
        if (light.work == work.id()) {
            some.insert(some.begin(), &light);
        } else if (light.frustum.mayTouch(work.box)) {
            some.push_back(&light);
        }
    }
    return some;
}

LightUniforms LightList::uniformsFor(const LightRefs& some) const {
    const std::span kept(some.data(), std::min(some.size(), kMostLights));
    const glm::vec2 tileSize = static_cast<float>(atlas.get().size().x) / kShadowTilesAcross * atlas.get().texelSize();
    std::vector<glm::vec4> vectors;
    for (const Light* light : kept) {
        const glm::mat4 rows = glm::transpose(light->frustum.clipFromWorld());
        const glm::vec2 tile(2 * light->slot % kShadowTilesAcross, 2 * light->slot / kShadowTilesAcross);
        vectors.insert(vectors.end(), {(rows[0] + rows[3]) / 2.F,
                                       (rows[1] + rows[3]) / 2.F,
                                       rows[3],
                                       {light->position, light->frustum.distance},
                                       {tile * tileSize, light->frustum.reach, tileSize.y},
                                       {light->colour, 0}});
    }
    return {std::move(vectors), static_cast<int>(kept.size()), atlas};
}

}  // namespace player
