#include "studio/export/mesh_file.hpp"

#include <assimp/scene.h>

#include <assimp/Exporter.hpp>
#include <glm/gtc/color_space.hpp>
#include <ostream>
#include <variant>

#include "core/error.hpp"
#include "studio/files/files.hpp"
#include "studio/import/models/model_file.hpp"

namespace studio {
namespace {

/// How assimp writes a format.
struct AssimpFormat {
    const char* exporter;  ///< assimp's name for it
    const char* comment;   ///< what starts one, if it is text
    float unit = 1;        ///< for each millimetre
    bool linearColours = false;
};

/// assimp would hold several copies of each triangle at once, and need ten times the memory.
void writeStl(const SurfaceMesh& mesh, std::ostream& out) {
    const auto add = [&](const auto& value) { out.write(reinterpret_cast<const char*>(&value), sizeof value); };
    std::array<char, 80> header{};
    std::ranges::copy(kExportMark, header.begin());
    add(header);
    add(static_cast<uint32_t>(mesh.triangles.size()));
    for (const glm::uvec3 triangle : mesh.triangles) {
        glm::mat3 corners(mesh.points[triangle.x], mesh.points[triangle.y], mesh.points[triangle.z]);
        for (int i = 0; i < 3; ++i) corners[i] = {corners[i].x, -corners[i].z, corners[i].y};
        const glm::dvec3 normal = glm::cross(glm::dvec3(corners[1] - corners[0]), glm::dvec3(corners[2] - corners[0]));
        add(normal == glm::dvec3(0) ? glm::vec3(1, 0, 0) : glm::vec3(glm::normalize(normal)));
        add(corners);
        add(uint16_t{0});
    }
}

/// The header of assimp 6's PLY leaves out the colours that its vertices have.
void writePly(const SurfaceMesh& mesh, std::ostream& out) {
    out << "ply\nformat ascii 1.0\ncomment " << kExportMark << "\nelement vertex " << mesh.points.size()
        << "\nproperty float x\nproperty float y\nproperty float z\n"
        << "property uchar red\nproperty uchar green\nproperty uchar blue\n"
        << "element face " << mesh.triangles.size() << "\nproperty list uchar int vertex_indices\nend_header\n";
    for (size_t i = 0; i < mesh.points.size(); ++i) {
        const glm::vec3 point = mesh.points[i];
        const glm::ivec3 colour = glm::round(255.F * glm::convertLinearToSRGB(mesh.colours[i]));
        out << fmt::format("{} {} {} {} {} {}\n", point.x, point.y, point.z, colour.r, colour.g, colour.b);
    }
    for (const glm::uvec3 corners : mesh.triangles) out << fmt::format("3 {} {} {}\n", corners.x, corners.y, corners.z);
}

/// The scene owns all that is allocated here.
void describe(const SurfaceMesh& mesh, const AssimpFormat& format, aiScene& scene) {
    scene.mMaterials = new aiMaterial* [scene.mNumMaterials = 1] { new aiMaterial };
    const float metalness = 0;  // glTF's default is 1
    scene.mMaterials[0]->AddProperty(&metalness, 1, AI_MATKEY_METALLIC_FACTOR);
    const float roughness = show::Material().roughness;
    scene.mMaterials[0]->AddProperty(&roughness, 1, AI_MATKEY_ROUGHNESS_FACTOR);
    scene.mMeshes = new aiMesh* [scene.mNumMeshes = 1] { new aiMesh };
    scene.mRootNode = new aiNode("work");
    scene.mRootNode->mMeshes = new unsigned[scene.mRootNode->mNumMeshes = 1]{0};

    aiMesh& out = *scene.mMeshes[0];
    out.mPrimitiveTypes = aiPrimitiveType_TRIANGLE;
    out.mVertices = new aiVector3D[out.mNumVertices = mesh.points.size()];
    out.mColors[0] = new aiColor4D[mesh.points.size()];
    for (size_t i = 0; i < mesh.points.size(); ++i) {
        const glm::vec3 point = format.unit * mesh.points[i];
        const glm::vec3 colour = format.linearColours ? mesh.colours[i] : glm::convertLinearToSRGB(mesh.colours[i]);
        out.mVertices[i] = {point.x, point.y, point.z};
        out.mColors[0][i] = {colour.r, colour.g, colour.b, 1};
    }
    out.mFaces = new aiFace[out.mNumFaces = mesh.triangles.size()];
    for (size_t i = 0; i < mesh.triangles.size(); ++i) {
        const glm::uvec3 triangle = mesh.triangles[i];
        out.mFaces[i].mIndices = new unsigned[out.mFaces[i].mNumIndices = 3]{triangle.x, triangle.y, triangle.z};
    }
}

void exportWithAssimp(SurfaceMesh mesh, const AssimpFormat& format, const std::filesystem::path& name,
                      const AtomicFile& draft) {
    aiScene scene;
    describe(mesh, format, scene);
    mesh = {};
    // assimp does not report a failed write, so it exports into memory.
    Assimp::Exporter exporter;
    const aiExportDataBlob* blob = exporter.ExportToBlob(&scene, format.exporter);
    if (blob == nullptr) throw core::Error({name}, std::string("cannot export it: ") + exporter.GetErrorString());
    draft.stream([&](std::ostream& out) {
        if (format.comment != nullptr) out << format.comment << kExportMark << '\n';
        out << std::string_view(static_cast<const char*>(blob->data), blob->size);
    });
}

using MeshWriter = void (*)(const SurfaceMesh&, std::ostream&);

struct MeshFormat {
    std::variant<MeshWriter, AssimpFormat> writer;
    bool holdsColours = true;
};

const std::map<std::string, MeshFormat>& formats() {
    static const std::map<std::string, MeshFormat> all{{".stl", {writeStl, false}},
                                                       {".ply", {writePly}},
                                                       {".obj", {AssimpFormat{"objnomtl", "# "}}},
                                                       {".glb", {AssimpFormat{"glb2", nullptr, 0.001F, true}}}};
    return all;
}

}  // namespace

bool isMeshName(const std::filesystem::path& file) { return formats().contains(extensionOf(file)); }

bool holdsColours(const std::filesystem::path& file) {
    return isMeshName(file) && formats().at(extensionOf(file)).holdsColours;
}

/// assimp needs 300 to 600 bytes for each triangle, and the mesh itself about 30.
void checkTriangleCount(size_t count, const std::filesystem::path& file) {
    if (holdsColours(file) && count > 10'000'000) {
        throw core::Error(
            {file},
            "a mesh with colours has at most 10 million triangles; give a lower --resolution, or write an .stl");
    }
    if (count > 100'000'000)
        throw core::Error({file}, "a mesh has at most 100 million triangles; give a lower --resolution");
}

glm::vec3 standAtHeight(SurfaceMesh& mesh, float millimetres) {
    core::Aabb bounds;
    for (const glm::vec3 point : mesh.points) bounds.include(point);
    const glm::dvec3 foot(bounds.centre().x, bounds.low.y, bounds.centre().z);
    const double scale = millimetres / (bounds.high.y - foot.y);
    for (glm::vec3& point : mesh.points) point = (glm::dvec3(point) - foot) * scale;
    return glm::dvec3(bounds.high - bounds.low) * scale;
}

void writeMesh(SurfaceMesh mesh, const std::filesystem::path& name, const AtomicFile& draft) {
    const auto& writer = formats().at(extensionOf(name)).writer;
    if (const auto* viaAssimp = std::get_if<AssimpFormat>(&writer)) {
        exportWithAssimp(std::move(mesh), *viaAssimp, name, draft);
    } else {
        draft.stream([&](std::ostream& out) { std::get<MeshWriter>(writer)(mesh, out); });
    }
}

}  // namespace studio
