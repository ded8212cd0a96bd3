// Normals for a mesh that has none. assimp's own step garbles them where faces share vertices, as a PLY file's do.
#pragma once

#include "scene/assets/model.hpp"

namespace scene {

/// Averages the face normals across edges below a crease angle, and splits the vertices of sharper edges.
void computeNormals(Mesh& mesh);

}  // namespace scene
