// OpenGL's copies of the meshes and their maps, each made when it is first drawn.
#pragma once

#include "gl/geometry.hpp"
#include "gl/texture.hpp"

namespace player {

class MeshStore {
public:
    const gl::Geometry& geometryOf(const show::Mesh& mesh) { return geometry_.try_emplace(&mesh, mesh).first->second; }
    /// The material's maps, in their order. For a map that is missing, it is a texture that no shader reads.
    std::array<const gl::Texture*, show::Material::kMaps> mapsOf(const show::Material& material);
    const gl::Texture& lightMap(const show::SharedImage& image);
    /// A colour map's mean, in linear light.
    glm::vec3 meanOf(const show::SharedImage& image);

private:
    const gl::Texture& textureOf(const show::SharedImage& image, gl::Sampling sampling);

    std::map<const show::Mesh*, gl::Geometry> geometry_;
    std::map<std::pair<const core::Image*, gl::Sampling>, gl::Texture> textures_;
    std::map<const core::Image*, glm::vec3> means_;
};

}  // namespace player
