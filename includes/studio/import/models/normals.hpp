// Normals for a mesh that has none. assimp's own step garbles them where faces share vertices, as a PLY file's do.
#pragma once

#include "show/model.hpp"

namespace studio {

/// Averages the face normals across edges below a crease angle, and splits the vertices of sharper edges.
void computeNormals(show::Mesh& mesh);

}  // namespace studio
