#include "scene/model_file.hpp"

#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <assimp/Importer.hpp>
#include <glm/gtc/color_space.hpp>
#include <set>

#include "base/error.hpp"
#include "base/files.hpp"
#include "scene/model_surface.hpp"

namespace scene {
namespace {

constexpr size_t kMostTriangles = 10'000'000;
constexpr float kSharpestSmoothEdge = 45;  // degrees, where a file has no normals

glm::vec3 toGlm(const aiVector3D& v) { return {v.x, v.y, v.z}; }

Vertex readVertex(const aiMesh& source, unsigned index) {
    const auto uv = [&](int set) {
        return source.HasTextureCoords(set) ? glm::vec2(toGlm(source.mTextureCoords[set][index])) : glm::vec2(0);
    };
    Vertex vertex{toGlm(source.mVertices[index]), source.HasNormals() ? toGlm(source.mNormals[index]) : glm::vec3(0),
                  uv(0), uv(1)};
    if (source.HasVertexColors(0)) {
        const aiColor4D& colour = source.mColors[0][index];
        vertex.colour = {colour.r, colour.g, colour.b};
    }
    return vertex;
}

Mesh readMesh(const aiMesh& source) {
    Mesh mesh;
    for (unsigned i = 0; i < source.mNumVertices; ++i) mesh.vertices.push_back(readVertex(source, i));
    for (unsigned i = 0; i < source.mNumFaces; ++i) {
        const aiFace& face = source.mFaces[i];
        if (face.mNumIndices == 3) mesh.indices.insert(mesh.indices.end(), face.mIndices, face.mIndices + 3);
    }
    return mesh;
}

size_t trianglesIn(const aiScene& source) {
    size_t count = 0;
    for (unsigned i = 0; i < source.mNumMeshes; ++i) count += source.mMeshes[i]->mNumFaces;
    return count;
}

}  // namespace

bool isModelFile(const std::filesystem::path& file) {
    static const std::set<std::string> extensions{".obj", ".gltf", ".glb", ".fbx", ".ply", ".stl", ".dae", ".3ds"};
    return extensions.contains(base::extensionOf(file));
}

Model ModelLoader::load(const std::filesystem::path& file) {
    Assimp::Importer importer;
    importer.SetPropertyFloat(AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, kSharpestSmoothEdge);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const aiScene* source = importer.ReadFile(file.string(), aiProcess_Triangulate | aiProcess_PreTransformVertices);
    if (source != nullptr) {
        if (trianglesIn(*source) > kMostTriangles)
            throw base::Error({file}, "more than the limit of 10 million triangles");
        source = importer.ApplyPostProcessing(aiProcess_SortByPType | aiProcess_FindInvalidData |
                                              aiProcess_GenSmoothNormals | aiProcess_FlipUVs);
    }
    if (source == nullptr) throw base::Error({file}, std::string("not a readable model: ") + importer.GetErrorString());

    const SurfaceReader surfaces{*source, file, images_, bakedRooms};
    Model model;
    for (unsigned i = 0; i < source->mNumMeshes; ++i) {
        Mesh mesh = readMesh(*source->mMeshes[i]);
        if (mesh.indices.empty()) continue;
        mesh.surface = surfaces.read(source->mMeshes[i]->mMaterialIndex);
        model.add(std::move(mesh));
    }
    const float across = glm::distance(model.extent.low, model.extent.high);
    if (model.meshes.empty()) throw base::Error({file}, "this model has no triangles; points and lines are not shown");
    if (!std::isnormal(across)) throw base::Error({file}, "this model has no size, or an endless one");
    return model;
}

}  // namespace scene
