// Which meshes each spotlight falls on, found triangle by triangle, and again only when the light has moved.
#pragma once

#include "render/lighting/light_list.hpp"
#include "scene/hall/hall.hpp"

namespace render {

class LightReach {
public:
    /// For each mesh that a light falls on, the bounds of where it does.
    using LitMeshes = std::map<std::pair<const scene::Prop*, const scene::Mesh*>, scene::Aabb>;

    explicit LightReach(const scene::Hall& hall) : hall_(&hall) {}

    const LitMeshes& of(const Light& light);
    LightRefs reaching(const scene::Prop& prop, const scene::Mesh& mesh, const LightList& list);

private:
    struct Entry {
        std::optional<scene::Camera> from;
        LitMeshes meshes;
    };

    const scene::Hall* hall_;
    std::map<scene::WorkId, Entry> entries_;
};

}  // namespace render
