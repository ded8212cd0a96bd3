// The daylight as area lights, for the path tracer. The walk has the same light baked into the building, by
// assets/scripts/bake.py, and as one key light on each thing that stands in it.
#pragma once

#include "show/show.hpp"

namespace studio {

struct AreaLight {
    show::Quad quad;
    glm::vec3 radiance;
    /// The tangent of half the beam of a wash, which is not seen itself. 0 for a skylight, which has a mesh to show it.
    float beam = 0;
    int room = 0;
};

/// Each room's skylight, the washes on its walls, and those round the hung works, for the rooms from `first` to `last`.
std::vector<AreaLight> daylightOf(const show::Show& show, int first, int last);

/// Gives the props and the works their key lights, in the museum's own rooms.
void addKeyLights(show::Show& show);

}  // namespace studio
