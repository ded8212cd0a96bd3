#include "player/lighting/light_reach.hpp"

namespace player {
namespace {

/// A bit for each plane that a point in clip space is outside: eight round the cone, and one at each end.
unsigned outcode(glm::vec4 clip) {
    const float diagonal = std::sqrt(2.F) * clip.w;
    const std::array outside{clip.x > clip.w,
                             -clip.x > clip.w,
                             clip.y > clip.w,
                             -clip.y > clip.w,
                             clip.x + clip.y > diagonal,
                             clip.x - clip.y > diagonal,
                             clip.y - clip.x > diagonal,
                             -clip.x - clip.y > diagonal,
                             clip.z > clip.w,
                             clip.w < 0};
    unsigned code = 0;
    for (const bool bit : outside) code = 2 * code + (bit ? 1 : 0);
    return code;
}

/// The bounds, in the model's space, of the triangles that are not wholly outside any one of the cone's planes.
core::Aabb boundsInCone(const show::Mesh& mesh, const glm::mat4& clipFromModel) {
    constexpr size_t kMostVertices = 20000;  // a larger mesh would stall each frame in which the light is carried
    if (mesh.vertices.size() > kMostVertices) return mesh.aabb;
    std::vector<unsigned> codes;
    codes.reserve(mesh.vertices.size());
    for (const show::Vertex& vertex : mesh.vertices)
        codes.push_back(outcode(clipFromModel * glm::vec4(vertex.position, 1)));
    core::Aabb bounds;
    for (size_t i = 0; i + 2 < mesh.indices.size(); i += 3) {
        const std::span corners(&mesh.indices[i], 3);
        if ((codes[corners[0]] & codes[corners[1]] & codes[corners[2]]) != 0) continue;
        for (const uint32_t corner : corners) bounds.include(mesh.vertices[corner].position);
    }
    return bounds;
}

}  // namespace

const LightReach::LitMeshes& LightReach::of(const Light& light) {
    Entry& entry = entries_[light.work];
    if (std::exchange(entry.from, light.frustum.camera) == light.frustum.camera) return entry.meshes;
    entry.meshes.clear();
    const core::Aabb reach = light.frustum.aabb();
    for (const show::Prop& prop : hall_->props) {
        if (!prop.aabb().overlaps(reach)) continue;
        for (const show::Mesh& mesh : prop.model->meshes) {
            const core::Aabb inCone = boundsInCone(mesh, light.frustum.clipFromWorld() * prop.worldFromModel);
            const core::Aabb lit =
                inCone.empty() ? inCone : light.frustum.clipped(inCone.transformed(prop.worldFromModel));
            if (!lit.empty()) entry.meshes[{&prop, &mesh}] = lit;
        }
    }
    return entry.meshes;
}

LightRefs LightReach::reaching(const show::Prop& prop, const show::Mesh& mesh, const LightList& list) {
    LightRefs some;
    for (const Light& light : list.lights) {
        if (light.colour != glm::vec3(0) && of(light).contains({&prop, &mesh})) some.push_back(&light);
    }
    return some;
}

}  // namespace player
