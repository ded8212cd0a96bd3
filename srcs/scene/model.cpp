#include "scene/model.hpp"

#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <assimp/Importer.hpp>

#include "base/error.hpp"

namespace scene {
namespace {

namespace fs = std::filesystem;

glm::vec3 toGlm(const aiVector3D& v) { return {v.x, v.y, v.z}; }

Mesh readMesh(const aiMesh& source) {
    Mesh mesh;
    for (unsigned i = 0; i < source.mNumVertices; ++i) {
        const auto uv = [&](int set) {
            return source.HasTextureCoords(set) ? glm::vec2(toGlm(source.mTextureCoords[set][i])) : glm::vec2(0);
        };
        mesh.vertices.push_back({toGlm(source.mVertices[i]), toGlm(source.mNormals[i]), uv(0), uv(1)});
    }
    for (unsigned i = 0; i < source.mNumFaces; ++i) {
        mesh.indices.insert(mesh.indices.end(), source.mFaces[i].mIndices, source.mFaces[i].mIndices + 3);
    }
    return mesh;
}

Surface readSurface(const aiMaterial& material, const fs::path& folder, std::map<fs::path, SharedImage>& images) {
    const auto map = [&](aiTextureType type) -> SharedImage {
        aiString name;
        if (material.GetTexture(type, 0, &name) != AI_SUCCESS) return nullptr;
        SharedImage& image = images[folder / name.C_Str()];
        if (!image) image = std::make_shared<base::Image>(base::loadImage(folder / name.C_Str()));
        return image;
    };
    Surface surface{.name = material.GetName().C_Str(),
                    .colourMap = map(aiTextureType_DIFFUSE),
                    .normalMap = map(aiTextureType_NORMALS),
                    .emissionMap = map(aiTextureType_EMISSIVE),
                    .lightMap = map(aiTextureType_LIGHTMAP)};
    aiColor3D colour;
    if (material.Get(AI_MATKEY_COLOR_DIFFUSE, colour) == AI_SUCCESS) surface.colour = {colour.r, colour.g, colour.b};
    material.Get(AI_MATKEY_ROUGHNESS_FACTOR, surface.roughness);
    return surface;
}

}  // namespace

void Model::add(Mesh mesh) {
    for (const Vertex& vertex : mesh.vertices) extent.include(vertex.position);
    meshes.push_back(std::move(mesh));
}

Model ModelLoader::load(const fs::path& file) {
    Assimp::Importer importer;
    const aiScene* source = importer.ReadFile(
        file.string(), aiProcess_Triangulate | aiProcess_SortByPType | aiProcess_PreTransformVertices |
                           aiProcess_GenSmoothNormals | aiProcess_FlipUVs | aiProcess_ValidateDataStructure);
    if (source == nullptr) throw base::Error({file}, importer.GetErrorString());

    Model model;
    for (unsigned i = 0; i < source->mNumMeshes; ++i) {
        const aiMesh& part = *source->mMeshes[i];
        if ((part.mPrimitiveTypes & aiPrimitiveType_TRIANGLE) == 0) continue;
        Mesh mesh = readMesh(part);
        mesh.surface = readSurface(*source->mMaterials[part.mMaterialIndex], file.parent_path(), images_);
        model.add(std::move(mesh));
    }
    return model;
}

}  // namespace scene
