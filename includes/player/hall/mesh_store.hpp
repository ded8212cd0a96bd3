// OpenGL's copies of the meshes and their maps, each made when it is first drawn.
#pragma once

#include "gl/geometry.hpp"
#include "gl/texture.hpp"

namespace player {

class MeshStore {
public:
    const gl::Geometry& geometryOf(const show::Mesh& mesh) { return geometry_.try_emplace(&mesh, mesh).first->second; }
    /// For a map that is missing, it is a texture that no shader reads.
    const gl::Texture& mapOf(const show::Material& material, show::Material::Map which);
    const gl::Texture& lightMap(const show::SharedImage& image);
    /// The mean of the material's colour map, in linear light.
    glm::vec3 meanColourOf(const show::Material& material);

private:
    const gl::Texture& textureOf(const show::SharedImage& source, gl::Sampling sampling);

    std::map<const show::Mesh*, gl::Geometry> geometry_;
    std::map<std::pair<const show::ImageSource*, gl::Sampling>, gl::Texture> textures_;
    std::map<const show::ImageSource*, glm::vec3> means_;
};

}  // namespace player
