#include "studio/layout/room_shell.hpp"

#include "show/venue.hpp"
#include "studio/files/files.hpp"
#include "studio/import/models/model_file.hpp"

namespace studio {
namespace {

constexpr float kSkyBrightness = 3;
constexpr glm::vec3 kCoveLamp{1.2F, 1, 0.73F};
constexpr int kCoveLampPiece = -1;
constexpr int kPlanes = 5;  // the floor and four walls

/// Which of the room's planes a triangle's middle lies on, if any.
std::optional<int> planeAt(glm::vec3 point) {
    constexpr float kTolerance = 1e-3F;
    if (std::abs(point.y) < kTolerance) return 0;
    if (std::abs(std::abs(point.x) - show::kRoomInside.high.x) < kTolerance) return point.x > 0 ? 1 : 2;
    if (std::abs(std::abs(point.z) - show::kRoomInside.high.z) < kTolerance) return point.z > 0 ? 3 : 4;
    return std::nullopt;
}

/// The mouldings are grouped by where they are: left or right, at which end or between, and as skirting, doorway or
/// cornice and ceiling. So most pieces are outside every spotlight, and a doorway shows only a few.
int pieceAt(glm::vec3 point) {
    const int part = point.z < -5.F ? 0 : point.z < 5.F ? 1 : 2;
    const int level = point.y < 0.3F ? 0 : point.y < 2.1F ? 1 : point.y < 4.25F ? 2 : 3;
    return kPlanes + (point.x > 0 ? 1 : 0) + 2 * level + 8 * part;
}

/// The top of the cornice is a lamp, which lights the cove.
bool isCoveLamp(const show::Mesh& mesh, std::span<const uint32_t> triangle) {
    constexpr float kHeight = 4.92F;
    return std::ranges::all_of(triangle, [&](uint32_t index) {
        return std::abs(mesh.vertices[index].position.y - kHeight) < 1e-3F && mesh.vertices[index].normal.y > 0.9F;
    });
}

void addInPieces(show::Model& shell, const show::Mesh& whole) {
    struct Piece {
        show::Mesh mesh;
        std::map<uint32_t, uint32_t> renumbered;
    };
    std::map<int, Piece> pieces;
    for (size_t i = 0; i + 2 < whole.indices.size(); i += 3) {
        const std::span triangle(&whole.indices[i], 3);
        glm::vec3 middle(0);
        for (const uint32_t index : triangle) middle += whole.vertices[index].position / 3.F;
        const std::optional<int> plane = whole.material.colourMap ? planeAt(middle) : std::nullopt;
        auto& [mesh, renumbered] =
            pieces[isCoveLamp(whole, triangle) ? kCoveLampPiece : plane.value_or(pieceAt(middle))];
        mesh.plane = plane;
        for (const uint32_t index : triangle) {
            const auto [entry, isNew] = renumbered.try_emplace(index, mesh.vertices.size());
            if (isNew) mesh.vertices.push_back(whole.vertices[index]);
            mesh.indices.push_back(entry->second);
        }
    }
    for (auto& [number, piece] : pieces) {
        piece.mesh.material = whole.material;
        piece.mesh.material.emission *= kSkyBrightness;
        if (number == kCoveLampPiece) piece.mesh.material = {.colour = {}, .emission = kCoveLamp, .roughness = 1};
        shell.add(std::move(piece.mesh));
    }
}

}  // namespace

std::shared_ptr<const show::Model> roomShell(int room, int count) {
    static ModelLoader loader;
    static std::map<std::string, std::shared_ptr<show::Model>> shells;
    const std::string name = count == 1 ? "single" : room == 0 ? "first" : room == count - 1 ? "last" : "middle";
    std::shared_ptr<show::Model>& shell = shells[name];
    if (!shell) {
        loader.bakedRooms = true;
        const show::Model whole = loader.load(dataFolder() / "assets/hall" / (name + ".gltf"));
        shell = std::make_shared<show::Model>();
        shell->files = whole.files;
        for (const show::Mesh& mesh : whole.meshes) addInPieces(*shell, mesh);
    }
    return shell;
}

}  // namespace studio
