// Triangle meshes with their surfaces, in memory.
#pragma once

#include <map>
#include <memory>

#include "base/image.hpp"
#include "scene/box.hpp"

namespace scene {

/// Texture coordinates start at an image's top left corner.
struct Vertex {
    glm::vec3 position{0};
    glm::vec3 normal{0};
    glm::vec2 uv{0};
    glm::vec2 lightUv{0};
};

using SharedImage = std::shared_ptr<const base::Image>;

struct Surface {
    std::string name{};
    glm::vec3 colour{0.6F};  ///< in linear light
    float roughness = 0.6F;
    SharedImage colourMap{};
    SharedImage normalMap{};
    SharedImage emissionMap{};
    SharedImage lightMap{};  ///< baked light, as sqrt(light / 4), at the second set of texture coordinates
};

struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<uint32_t> indices;
    Surface surface;
};

struct Model {
    std::vector<Mesh> meshes;
    Extent extent;

    void add(Mesh mesh);
};

/// Reads model files through assimp, with their node transforms applied. Models from one loader share their images.
class ModelLoader {
public:
    Model load(const std::filesystem::path& file);

private:
    std::map<std::filesystem::path, SharedImage> images_;
};

}  // namespace scene
