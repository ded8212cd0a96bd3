#include "studio/photo/photo_meshes.hpp"

#include "studio/photo/table.hpp"

namespace studio {
namespace {

constexpr size_t kRecordsInRow = 1024;
constexpr size_t kMostTriangles = 8'000'000;  // so that a float can number the tree's entries

}  // namespace

struct PhotoMeshes::Gathered {
    enum class Style { Lit, Panel, Inscription };

    struct Surface {
        show::Material material;
        Style style = Style::Lit;
        std::array<const gl::Texture*, show::Material::kMaps> maps{};
    };

    std::vector<core::Triangle> triangles;
    std::vector<uint32_t> surfaceOfTriangle;
    std::vector<glm::vec4> corners, secondUvs;
    std::set<std::string> defined;
    std::vector<Surface> surfaces;
    std::vector<const gl::Texture*> maps;

    explicit Gathered(const player::SceneContents& scene) {
        for (const show::Prop& prop : scene.props) {
            // The museum's own vertex colours are a stand-in for the ambient occlusion that is traced here.
            const bool coloured = !prop.isMuseums();
            for (const show::Mesh& mesh : prop.model->meshes) {
                show::Material material = mesh.material;
                std::tie(material.colour, material.emission) = prop.coloursOf(mesh, scene.show);
                std::array<const gl::Texture*, show::Material::kMaps> textures{};
                for (size_t i = 0; i < textures.size(); ++i) {
                    if (material.maps().at(i)) textures.at(i) = &scene.store.mapOf(material, show::Material::Map{i});
                }
                add({material, Style::Lit, textures}, mesh, prop.worldFromModel, coloured);
            }
        }
        show::Mesh square{.vertices = {}, .indices = {0, 1, 3, 0, 3, 2}, .material = {}};
        for (const glm::vec2 uv : {glm::vec2(0, 0), {1, 0}, {0, 1}, {1, 1}})
            square.vertices.push_back({{2.F * uv - 1.F, 0}, {0, 0, 1}, uv});
        for (const player::Signage::Sign& sign : scene.signs) {
            add({{.colour = {}, .emission = glm::vec3(1), .roughness = 1},
                 sign.isInscription ? Style::Inscription : Style::Panel,
                 {nullptr, nullptr, sign.picture}},
                square, sign.quad.worldFromQuad, false);
        }
    }

    void add(const Surface& surface, const show::Mesh& mesh, const glm::mat4& worldFromModel, bool coloured) {
        if (triangles.size() + mesh.indices.size() / 3 > kMostTriangles)
            throw core::Error("a photograph's rooms hold more than the limit of 8 million triangles");
        const bool hasSecondSet = std::ranges::any_of(surface.material.mappings, &show::Mapping::secondSet);
        if (hasSecondSet) secondUvs.resize(3 * triangles.size());
        if (surface.material.hasOwnMappings()) defined.insert("MAPPED");
        if (surface.material.alpha != show::Material::Alpha::Opaque) defined.insert("HAS_ALPHA");
        const glm::mat3 forNormals = glm::transpose(glm::inverse(glm::mat3(worldFromModel)));
        for (size_t first = 0; first + 2 < mesh.indices.size(); first += 3) {
            core::Triangle& triangle = triangles.emplace_back();
            std::array<glm::vec4, 6> record{};
            for (size_t i = 0; i < 3; ++i) {
                const show::Vertex& vertex = mesh.vertices[mesh.indices[first + i]];
                const glm::vec3 normal = forNormals * vertex.normal;
                triangle.at(i) = worldFromModel * glm::vec4(vertex.position, 1);
                record.at(i) = {normal / std::max(glm::length(normal), 1e-30F), vertex.uv.x};
                record.at(3 + i) = {coloured ? vertex.colour : glm::vec3(1), vertex.uv.y};
                if (hasSecondSet) secondUvs.emplace_back(vertex.lightUv, 0, 0);
            }
            corners.insert(corners.end(), record.begin(), record.end());
            surfaceOfTriangle.push_back(static_cast<uint32_t>(surfaces.size()));
        }
        surfaces.push_back(surface);
        maps.insert(maps.end(), surface.maps.begin(), surface.maps.end());
    }

    /// Appends a subtree depth first, with the nearer child first for the rays of that octant.
    void flatten(const core::Bvh& tree, uint32_t index, int octant, std::vector<glm::vec4>& texels) const {
        const core::Bvh::Node& node = tree.nodes[index];
        // The margin keeps rounding from hiding a triangle that lies in a side of its box.
        const glm::vec3 margin = 2e-6F * (1.F + glm::abs(node.box.low) + glm::abs(node.box.high));
        const size_t own = texels.size();
        texels.insert(texels.end(), {{node.box.low - margin, 0}, {node.box.high + margin, -1}, glm::vec4(0)});
        if (node.secondChild != 0) {
            const bool backwards = (octant >> node.axis & 1) != 0;
            flatten(tree, backwards ? node.secondChild : index + 1, octant, texels);
            flatten(tree, backwards ? index + 1 : node.secondChild, octant, texels);
        } else {
            for (const uint32_t number : tree.trianglesOf(node)) {
                const auto& [a, b, c] = triangles[number];
                const uint32_t surface = surfaceOfTriangle[number];
                const float sign = surfaces[surface].style == Style::Inscription ? -1 : 1;
                texels.insert(texels.end(), {{a, 0}, {b - a, number}, {c - a, sign * static_cast<float>(surface + 1)}});
            }
        }
        const size_t entryOnMiss = texels.size() / 3;
        texels[own].w = static_cast<float>(entryOnMiss);
    }
};

PhotoMeshes::PhotoMeshes(const player::SceneContents& scene) : PhotoMeshes(Gathered(scene)) {}

/// Visiting the nearer child first takes a copy of the tree for each octant, which a large model goes without.
PhotoMeshes::PhotoMeshes(Gathered&& gathered)
    : defined_(gathered.defined.begin(), gathered.defined.end()),
      orders_(gathered.triangles.size() < 300'000 ? 8 : 1),
      atlas_(gathered.maps),
      tree_(treeOver(gathered)),
      corners_(tableOf(std::move(gathered.corners), 6 * kRecordsInRow)),
      secondUvs_(tableOf(std::move(gathered.secondUvs), 3 * kRecordsInRow)),
      materials_(materialsOf(gathered)) {}

gl::Texture PhotoMeshes::treeOver(const Gathered& gathered) {
    const auto cornersOf = [&](uint32_t number) { return gathered.triangles[number]; };
    const auto tree = core::Bvh::over(static_cast<uint32_t>(gathered.triangles.size()), cornersOf, 2);
    entriesInOrder_ = static_cast<int>(tree.nodes.size() + tree.order.size());
    std::vector<glm::vec4> texels;
    for (int octant = 0; octant < orders_ && !tree.nodes.empty(); ++octant) gathered.flatten(tree, 0, octant, texels);
    return tableOf(std::move(texels), 3 * kRecordsInRow);
}

gl::Texture PhotoMeshes::materialsOf(const Gathered& gathered) const {
    std::vector<glm::vec4> texels;
    for (const auto& [material, style, maps] : gathered.surfaces) {
        texels.insert(texels.end(), {{material.colour, material.roughness}, {material.emission, material.metalness}});
        using enum show::Material::Alpha;
        texels.emplace_back(static_cast<float>(style), material.opacity,
                            material.alpha == Blend  ? -1
                            : material.alpha == Mask ? material.cutoff
                                                     : 0,
                            material.hidesBackFaces ? 1 : 0);
        for (const gl::Texture* map : maps) texels.push_back(atlas_.placeOf(map));
        for (const show::Mapping& mapping : material.mappings)
            std::ranges::copy(mapping.packed(), std::back_inserter(texels));
    }
    return tableOf(std::move(texels), 15 * kRecordsInRow / 4);
}

}  // namespace studio
