// Triangle meshes with their surfaces, in memory.
#pragma once

#include "core/bvh.hpp"
#include "core/image.hpp"

namespace show {

/// Texture coordinates start at an image's top left corner.
struct Vertex {
    glm::vec3 position{0};
    glm::vec3 normal{0};
    glm::vec2 uv{0};
    glm::vec2 lightUv{0};  ///< the second set, which in the museum's own meshes is the light map's
    glm::vec3 colour{1};
};

/// Gives a map's pixels. The museum's own maps are decoded on each call, so that only OpenGL keeps them.
using ImageSource = std::function<core::Image()>;
using SharedImage = std::shared_ptr<const ImageSource>;

/// A source that keeps its pixels.
inline ImageSource holding(core::Image image) {
    return [held = std::move(image)] { return held; };
}

/// How one of a material's maps lies on its mesh.
struct Mapping {
    enum class Wrap { Repeat, Clamp, Mirror };

    glm::mat3x2 transform{1};  ///< of the texture coordinates
    bool secondSet = false;
    std::array<Wrap, 2> wrap{};
    bool nearest = false;  ///< its texels are not interpolated

    bool operator==(const Mapping&) const = default;
    /// As shaders/engine/hall/mapping.glsl reads it.
    std::array<glm::vec4, 2> packed() const;
};

struct Material {
    /// glTF's alpha modes.
    enum class Alpha { Opaque, Mask, Blend };
    /// The maps that have a mapping, in the order of `maps`.
    enum Map : size_t { kColour, kNormal, kEmission, kRoughness };
    static constexpr size_t kMaps = kRoughness + 1;

    std::string name{};
    glm::vec3 colour{0.6F};  ///< in linear light
    glm::vec3 emission{0};
    float roughness = 0.5F;
    float metalness = 0;
    bool twoSided = false;
    SharedImage colourMap{};
    SharedImage normalMap{};
    SharedImage emissionMap{};
    SharedImage roughnessMap{};  ///< its green scales the roughness, and its blue the metalness
    SharedImage lightMap{};      ///< as ambient_model.glsl reads it, at the second set of texture coordinates
    std::array<Mapping, kMaps> mappings{};
    Alpha alpha = Alpha::Opaque;
    float opacity = 1;            ///< times the colour map's alpha
    float cutoff = 0.5F;          ///< below which a mask cuts it away
    bool hidesBackFaces = false;  ///< where it blends, so that a closed shape is one layer and not two

    std::array<SharedImage, kMaps> maps() const { return {colourMap, normalMap, emissionMap, roughnessMap}; }
    bool hasOwnMappings() const { return mappings != decltype(mappings)(); }
};

struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<uint32_t> indices;
    Material material;
    core::Aabb aabb{};             ///< once it is part of a model
    std::optional<int> plane{};    ///< which of a room's flat faces it lies in, if that has a light cache
    glm::ivec2 lightCacheSize{0};  ///< of a piece of furniture whose light coordinates are laid out for one
    core::Bvh tree{};              ///< of a user's model, for collision

    /// Whether the mesh is the parquet of one of the museum's rooms.
    bool isWaxed() const { return plane == 0 && material.name == "floor"; }
    core::Triangle triangle(uint32_t number) const;
    void buildTree();
};

/// A picture file that one of a model's materials names.
struct TextureName {
    std::string written;
    std::string file;    ///< empty if it is missing
    bool drawn = false;  ///< its map is of a kind that is drawn
};

struct Model {
    std::vector<Mesh> meshes;
    core::Aabb aabb;
    std::set<std::filesystem::path> files;  ///< that it was read from, or that were looked for

    std::vector<TextureName> textures;
    std::vector<std::string> drawnTextures;  ///< their files, in the order of the meshes that use them

    /// The files, with the textures that are not drawn.
    std::set<std::filesystem::path> filesNamed() const;
    /// `placement` may turn and move it.
    void add(Mesh mesh, const glm::mat4& placement = glm::mat4(1));
    /// Adds a mesh, as part of the last one if their materials have one name, which saves a draw call.
    void join(Mesh mesh, const glm::mat4& placement = glm::mat4(1));
};

}  // namespace show
