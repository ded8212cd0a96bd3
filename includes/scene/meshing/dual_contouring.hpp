// Manifold dual contouring: a vertex for each sheet of surface in a cell, where the tangent planes of its crossings
// meet, and a quad round each crossed edge. The grid is swept a layer at a time, so only the surface is ever stored.
#pragma once

#include "scene/meshing/sampled_field.hpp"
#include "scene/meshing/surface_mesh.hpp"

namespace scene {

/// In the work's own space. `progress` is told how many layers are done, and how many triangles they have.
SurfaceMesh contour(const SampledField& field, const std::function<void(int, size_t)>& progress);

}  // namespace scene
