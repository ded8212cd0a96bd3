#include "studio/layout/room_shell.hpp"

#include "show/venue.hpp"
#include "studio/files/files.hpp"
#include "studio/import/models/model_file.hpp"
#include "studio/layout/flagstones.hpp"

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

/// The doorways keep their size, and the maps their scale.
show::Mesh stretched(const show::Mesh& usual, const show::Room& room) {
    show::Mesh mesh = usual;
    for (size_t i = 0; i < usual.indices.size(); ++i) {
        const auto corner = [&](size_t step) { return usual.vertices[usual.indices[i - i % 3 + (i + step) % 3]]; };
        const show::Vertex from = corner(0);
        show::Vertex& vertex = mesh.vertices[usual.indices[i]];
        const glm::vec3 at = glm::abs(from.position);
        vertex.position = room.stretched(from.position);
        if (at.x < 2.4F && at.y < 4.29F && at.z > 5.2F) vertex.position.x = from.position.x;

        const glm::dvec3 first = corner(1).position - from.position, second = corner(2).position - from.position;
        const glm::dvec3 area = glm::cross(first, second);
        if (glm::length(area) < 1e-6) continue;
        const glm::vec3 along =
            glm::inverse(glm::dmat3(first, second, area)) * glm::dvec3(vertex.position - from.position);
        vertex.uv = from.uv + along.x * (corner(1).uv - from.uv) + along.y * (corner(2).uv - from.uv);
    }
    return mesh;
}

const show::Model& usualShell(const std::string& name) {
    static ModelLoader loader;
    static std::map<std::string, show::Model> shells;
    if (!shells.contains(name)) {
        loader.bakedRooms = true;
        const show::Model whole = loader.load(dataFolder() / "assets/hall" / (name + ".gltf"));
        shells[name].files = whole.files;
        for (const show::Mesh& mesh : whole.meshes) addInPieces(shells[name], mesh);
    }
    return shells[name];
}

}  // namespace

std::shared_ptr<const show::Model> roomShell(int room, const show::Venue& venue) {
    static std::map<std::tuple<std::string, float, float, float, show::Room::Floor>, std::shared_ptr<show::Model>>
        shells;
    const show::Room& its = venue.rooms[room];
    const int last = venue.lastRoom();
    const std::string name = last == 0 ? "single" : room == 0 ? "first" : room == last ? "last" : "middle";
    std::shared_ptr<show::Model>& shell = shells[{name, its.size.x, its.size.y, its.size.z, its.floor}];
    if (shell) return shell;

    const show::Model& usual = usualShell(name);
    shell = std::make_shared<show::Model>();
    shell->files = usual.files;
    for (const show::Mesh& piece : usual.meshes) {
        show::Mesh mesh = stretched(piece, its);
        if (mesh.isWaxed() && its.floor == show::Room::Floor::Flagstones) {
            mesh.material.colourMap = flagstones();
            mesh.material.normalMap = nullptr;
        }
        shell->add(std::move(mesh));
    }
    return shell;
}

}  // namespace studio
