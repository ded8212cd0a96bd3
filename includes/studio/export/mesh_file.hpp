// A surface mesh as an .stl, .ply, .obj or .glb file.
#pragma once

#include "studio/export/surface_mesh.hpp"
#include "studio/files/atomic_file.hpp"

namespace studio {

bool isMeshName(const std::filesystem::path& file);
bool holdsColours(const std::filesystem::path& file);
/// Throws if they are more than that format is allowed.
void checkTriangleCount(size_t count, const std::filesystem::path& file);

/// Scales it to that height, and stands it on the origin. Returns its width, height and depth.
glm::vec3 standAtHeight(SurfaceMesh& mesh, float millimetres);

/// The mesh is in millimetres, with Y up. Each format gets its own custom: STL has Z up, and glTF counts in metres.
void writeMesh(SurfaceMesh mesh, const std::filesystem::path& name, const AtomicFile& draft);

}  // namespace studio
