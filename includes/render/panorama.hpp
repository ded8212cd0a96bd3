// The hall as seen from the middle of a glass, for the rays that it turns out of the picture.
#pragma once

#include "render/mesh_pass.hpp"

namespace render {

gl::Texture drawPanorama(const scene::Gallery& gallery, glm::vec3 centre, MeshPass& meshes, const gl::Shapes& shapes);

}  // namespace render
