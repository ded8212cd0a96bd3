// Meshes the surface of a solid or a glass.
#pragma once

#include "player/works/marched_work.hpp"
#include "studio/export/surface_mesh.hpp"

namespace studio {

struct MeshOptions {
    std::filesystem::path output;  ///< whose format limits the triangles, and may hold colours
    int resolution = 256;          ///< cells along the work's box
    bool largestOnly = false;
};

/// The mesh is in the work's own space, and shows the work as that frame has it.
SurfaceMesh meshOf(player::MarchedWork& work, player::Frame frame, const MeshOptions& options,
                   const core::Progress& progress);

}  // namespace studio
