// The hall as seen from the middle of a glass, for the rays that it turns out of the picture.
#pragma once

#include "render/raster/mesh_pass.hpp"

namespace render {

/// A cube map in the ambient light alone. Where there are no meshes it shows the ambient model's room.
gl::Texture drawReflectionProbe(const scene::Gallery& gallery, const scene::Exhibit& work, MeshPass& meshes,
                                const gl::Texture& shadowAtlas);

}  // namespace render
