#include "studio/import/models/model_file.hpp"

#include <assimp/DefaultIOSystem.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <assimp/Importer.hpp>
#include <glm/gtc/color_space.hpp>

#include "core/error.hpp"
#include "studio/files/files.hpp"
#include "studio/import/models/gltf_features.hpp"
#include "studio/import/models/model_material.hpp"
#include "studio/import/models/normals.hpp"

namespace studio {
namespace {

constexpr size_t kMostTriangles = 10'000'000;

glm::vec3 toGlm(const aiVector3D& v) { return {v.x, v.y, v.z}; }

show::Vertex readVertex(const aiMesh& source, unsigned index) {
    const auto uv = [&](int set) {
        if (!source.HasTextureCoords(set)) return glm::vec2(0);
        return glm::vec2(source.mTextureCoords[set][index].x, 1 - source.mTextureCoords[set][index].y);
    };
    show::Vertex vertex{toGlm(source.mVertices[index]),
                        source.HasNormals() ? toGlm(source.mNormals[index]) : glm::vec3(0), uv(0), uv(1)};
    if (source.HasVertexColors(0)) {
        const aiColor4D& colour = source.mColors[0][index];
        vertex.colour = {colour.r, colour.g, colour.b};
    }
    return vertex;
}

show::Mesh readMesh(const aiMesh& source) {
    show::Mesh mesh;
    for (unsigned i = 0; i < source.mNumVertices; ++i) mesh.vertices.push_back(readVertex(source, i));
    for (unsigned i = 0; i < source.mNumFaces; ++i) {
        const aiFace& face = source.mFaces[i];
        if (face.mNumIndices == 3) mesh.indices.insert(mesh.indices.end(), face.mIndices, face.mIndices + 3);
    }
    if (!source.HasNormals()) computeNormals(mesh);
    return mesh;
}

/// assimp puts an OBJ's folder before its material file, even where that has an absolute path.
std::filesystem::path onDisk(const char* file) {
    const char* absolute = std::strstr(file, "//");
    return pathOfUri(absolute != nullptr && !isFile(file) ? absolute + 1 : file);
}

/// The colours at the vertices of a PLY or an OBJ are sRGB. In our own exports they are the albedo itself. A scan's
/// have its light in them, and are dimmed as plain white is.
void readPaint(const aiMesh& source, const std::filesystem::path& file, show::Mesh& mesh) {
    if (!source.HasVertexColors(0)) return;
    const std::span colours(source.mColors[0], source.mNumVertices);
    if (mesh.material.alpha != show::Material::Alpha::Opaque) {
        mesh.material.opacity *= std::accumulate(colours.begin(), colours.end(), 0.F,
                                                 [](float sum, const aiColor4D& colour) { return sum + colour.a; }) /
                                 static_cast<float>(colours.size());
    }
    if (extensionOf(file) != ".ply" && extensionOf(file) != ".obj") return;
    for (show::Vertex& vertex : mesh.vertices) vertex.colour = glm::convertSRGBToLinear(vertex.colour);
    if (mesh.material.name.empty() || mesh.material.name == AI_DEFAULT_MATERIAL_NAME)
        mesh.material.colour = glm::vec3(isOurExport(file) ? 1 : kWhitestPaint);
}

/// assimp's own file system does the work. Some of its versions forbid deriving from that.
class NotingFiles : public Assimp::IOSystem {
public:
    explicit NotingFiles(std::set<std::filesystem::path>& files) : files_(files) {}

    Assimp::IOStream* Open(const char* file, const char* mode) override {
        const std::filesystem::path found = onDisk(file);
        files_.insert(canonicalPath(found));
        return system_.Open(found.c_str(), mode);
    }
    void Close(Assimp::IOStream* stream) override { system_.Close(stream); }
    bool Exists(const char* file) const override { return system_.Exists(onDisk(file).c_str()); }
    char getOsSeparator() const override { return system_.getOsSeparator(); }
    bool ComparePaths(const char* one, const char* other) const override { return system_.ComparePaths(one, other); }

private:
    std::set<std::filesystem::path>& files_;
    Assimp::DefaultIOSystem system_;
};

/// Counts a mesh's triangles. It refuses an empty face, on which assimp aborts, and a vertex index out of range, which
/// neither assimp nor a GPU checks.
size_t checkedTriangles(const aiMesh& mesh, const std::filesystem::path& file) {
    size_t triangles = 0;
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        if (face.mNumIndices == 0) throw core::Error({file}, "not a readable model: a face has no corners");
        if (std::ranges::max(std::span(face.mIndices, face.mNumIndices)) >= mesh.mNumVertices)
            throw core::Error({file}, "not a readable model: a face names a vertex that is missing");
        triangles += std::max(face.mNumIndices, 2U) - 2;
    }
    return triangles;
}

/// A mesh counts for each node that shows it, since each gets a copy.
void checkFaces(const aiScene& source, const std::filesystem::path& file) {
    std::vector<size_t> byMesh;
    for (const aiMesh* mesh : std::span(source.mMeshes, source.mNumMeshes))
        byMesh.push_back(checkedTriangles(*mesh, file));
    size_t triangles = 0;
    for (std::vector<const aiNode*> nodes{source.mRootNode}; !nodes.empty();) {
        const aiNode* node = nodes.back();
        nodes.pop_back();
        if (node == nullptr) continue;
        nodes.insert(nodes.end(), node->mChildren, node->mChildren + node->mNumChildren);
        for (const unsigned mesh : std::span(node->mMeshes, node->mNumMeshes))
            triangles += mesh < byMesh.size() ? byMesh[mesh] : 0;
    }
    if (triangles == 0) throw core::Error({file}, "this model has no triangles; points and lines are not shown");
    if (triangles > kMostTriangles) throw core::Error({file}, "more than the limit of 10 million triangles");
}

/// assimp looks for an OBJ's material file under several names, and goes on without a word.
void warnOfMissingMaterials(const std::filesystem::path& file, const std::set<std::filesystem::path>& sought) {
    std::error_code ignored;
    bool missing = false;
    for (const std::filesystem::path& each : sought) {
        if (extensionOf(each) != ".mtl") continue;
        if (std::filesystem::exists(each, ignored)) return;
        missing = true;
    }
    if (missing)
        core::warn({file}, "cannot find the .mtl file that it names, so it is plain; put that beside the model");
}

}  // namespace

bool isModelFile(const std::filesystem::path& file) {
    static const std::set<std::string> extensions{".obj", ".gltf", ".glb", ".fbx", ".ply", ".stl", ".dae", ".3ds"};
    return extensions.contains(extensionOf(file));
}

bool isOurExport(const std::filesystem::path& file) {
    return readPrefix(file, std::min<size_t>(checkedSize(file, 2048), 80)).find(kExportMark) != std::string::npos;
}

show::Model ModelLoader::load(const std::filesystem::path& file) {
    show::Model model;
    Assimp::Importer importer;
    importer.SetIOHandler(new NotingFiles(model.files));  // the importer takes ownership
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    // A model that is painted from a palette has one texture coordinate for a whole mesh.
    importer.SetPropertyBool(AI_CONFIG_PP_FID_IGNORE_TEXTURECOORDS, true);
    if (isGltfFile(file) && !bakedRooms) checkGltfFeatures(file);
    const aiScene* source = importer.ReadFile(file.string(), 0);
    if (source != nullptr) {
        checkFaces(*source, file);
        if (source->HasAnimations() && !isGltfFile(file))
            core::report(core::describe({file}, "note", "it is drawn without its animation"));
        source = importer.ApplyPostProcessing(aiProcess_Triangulate | aiProcess_PreTransformVertices |
                                              aiProcess_SortByPType | aiProcess_FindInvalidData);
    }
    if (source == nullptr) throw core::Error({file}, std::string("not a readable model: ") + importer.GetErrorString());

    const MaterialReader surfaces{*source, file, images_, model.files, model.drawnTextures, bakedRooms};
    warnOfMissingMaterials(file, model.files);

    for (unsigned i = 0; i < source->mNumMeshes; ++i) {
        show::Mesh mesh = readMesh(*source->mMeshes[i]);
        if (mesh.indices.empty()) continue;
        mesh.material = surfaces.read(source->mMeshes[i]->mMaterialIndex);
        readPaint(*source->mMeshes[i], file, mesh);
        model.add(std::move(mesh));
    }
    model.textures = surfaces.textureNames();
    for (const auto& [picture, image] : images_) model.files.insert(picture);
    const float across = glm::distance(model.aabb.low, model.aabb.high);
    if (!std::isnormal(across)) throw core::Error({file}, "this model has no size, or an endless one");
    return model;
}

}  // namespace studio
