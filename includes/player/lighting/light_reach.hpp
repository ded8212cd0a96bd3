// Which meshes each spotlight falls on, found triangle by triangle, and again only when the light has moved.
#pragma once

#include "player/lighting/light_list.hpp"

namespace player {

class LightReach {
public:
    /// For each mesh that a light falls on, the bounds of the lit part.
    using LitMeshes = std::map<std::pair<const show::Prop*, const show::Mesh*>, core::Aabb>;

    explicit LightReach(const show::Hall& hall) : hall_(&hall) {}

    const LitMeshes& of(const Light& light);
    LightRefs reaching(const show::Prop& prop, const show::Mesh& mesh, const LightList& list);

private:
    struct Entry {
        std::optional<core::Camera> from;
        LitMeshes meshes;
    };

    const show::Hall* hall_;
    std::map<show::WorkId, Entry> entries_;
};

}  // namespace player
