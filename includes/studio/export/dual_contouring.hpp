// Manifold dual contouring: a vertex for each sheet of surface in a cell, where the tangent planes of its crossings
// meet, and a quad round each crossed edge. The grid is swept a layer at a time, so only the surface is ever stored.
#pragma once

#include "studio/export/sampled_field.hpp"
#include "studio/export/surface_mesh.hpp"

namespace studio {

/// The mesh is in the work's own space. `progress` is told how many layers are done, and how many triangles they have.
SurfaceMesh contour(const SampledField& field, const std::function<void(int, size_t)>& progress);

}  // namespace studio
