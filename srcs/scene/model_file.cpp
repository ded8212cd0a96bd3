#include "scene/model_file.hpp"

#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/core.h>

#include <assimp/Importer.hpp>
#include <csignal>
#include <set>
#include <span>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/quarantine.hpp"
#include "scene/model_surface.hpp"
#include "scene/normals.hpp"

namespace scene {
namespace {

constexpr size_t kMostTriangles = 10'000'000;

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
    if (!source.HasNormals()) computeNormals(mesh);
    return mesh;
}

/// Before assimp works on the faces, since it aborts on an empty one.
void checkFaces(const aiScene& source, const std::filesystem::path& file) {
    size_t triangles = 0;
    for (const aiMesh* mesh : std::span(source.mMeshes, source.mNumMeshes)) {
        for (const aiFace& face : std::span(mesh->mFaces, mesh->mNumFaces)) {
            if (face.mNumIndices == 0) throw base::Error({file}, "not a readable model: a face has no corners");
            triangles += std::max(face.mNumIndices, 2U) - 2;
        }
    }
    if (triangles == 0) throw base::Error({file}, "this model has no triangles; points and lines are not shown");
    if (triangles > kMostTriangles) throw base::Error({file}, "more than the limit of 10 million triangles");
}

}  // namespace

bool isModelFile(const std::filesystem::path& file) {
    static const std::set<std::string> extensions{".obj", ".gltf", ".glb", ".fbx", ".ply", ".stl", ".dae", ".3ds"};
    return extensions.contains(base::extensionOf(file));
}

std::set<std::filesystem::path> ModelLoader::pictureFiles() const {
    std::set<std::filesystem::path> files;
    for (const auto& [file, image] : images_) files.insert(file);
    return files;
}

/// assimp crashes or hangs on some broken files, so a user's is read in quarantine first.
Model ModelLoader::load(const std::filesystem::path& file) {
    if (bakedRooms) return read(file);
    const std::string bytes = base::readBytes(file, 2048);
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        throw base::Error({file}, "UTF-16 text; save it as UTF-8");
    // Other formats may keep their bulk in further files. It is PLY's reader that is known to hang.
    const size_t seconds = (base::extensionOf(file) == ".ply" ? 2 : 60) + (bytes.size() >> 19);
    const int signal = base::signalFrom([&] { read(file); }, seconds);
    if (signal == 0) return read(file);
    throw base::Error({file}, fmt::format("not a readable model, or cut off: it {} the loader",
                                          signal == SIGXCPU ? "hangs" : "crashes"));
}

Model ModelLoader::read(const std::filesystem::path& file) {
    Assimp::Importer importer;
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const aiScene* source = importer.ReadFile(file.string(), 0);
    if (source != nullptr) {
        checkFaces(*source, file);
        source = importer.ApplyPostProcessing(aiProcess_Triangulate | aiProcess_PreTransformVertices |
                                              aiProcess_SortByPType | aiProcess_FindInvalidData | aiProcess_FlipUVs);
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
    if (!std::isnormal(across)) throw base::Error({file}, "this model has no size, or an endless one");
    return model;
}

}  // namespace scene
