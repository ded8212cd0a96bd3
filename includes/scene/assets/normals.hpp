// Normals for a mesh that has none. assimp's own step garbles them where faces share vertices, as a PLY file's do.
#pragma once

#include "scene/assets/model.hpp"

namespace scene {

/// Smooth across gentle edges. A vertex on a sharp one is split.
void computeNormals(Mesh& mesh);

}  // namespace scene
