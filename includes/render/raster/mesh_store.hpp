// OpenGL's copies of the meshes and their maps, each made when it is first drawn.
#pragma once

#include <map>

#include "gl/geometry.hpp"
#include "gl/texture.hpp"

namespace render {

class MeshStore {
public:
    const gl::Geometry& geometryOf(const scene::Mesh& mesh) { return geometry_.try_emplace(&mesh, mesh).first->second; }
    /// A texture that repeats, with mipmaps. For a map that is missing, it is one that no shader reads.
    const gl::Texture& surfaceMap(const scene::SharedImage& image);
    const gl::Texture& lightMap(const scene::SharedImage& image);
    /// A colour map's mean, in linear light.
    glm::vec3 meanOf(const scene::SharedImage& image);

private:
    const gl::Texture& textureOf(const scene::SharedImage& image, gl::Sampling sampling);

    std::map<const scene::Mesh*, gl::Geometry> geometry_;
    std::map<const base::Image*, gl::Texture> textures_;
    std::map<const base::Image*, glm::vec3> means_;
};

}  // namespace render
