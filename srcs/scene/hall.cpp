#include "scene/hall.hpp"

#include <glm/gtx/transform.hpp>

#include "base/files.hpp"
#include "scene/furnishing.hpp"
#include "scene/layout.hpp"
#include "scene/model_file.hpp"

namespace scene {
namespace {

constexpr float kSkyBrightness = 3;

const char* shellFor(int room, int count) {
    if (count == 1) return "single.gltf";
    return room == 0 ? "first.gltf" : room == count - 1 ? "last.gltf" : "middle.gltf";
}

void addRooms(Hall& hall, const std::vector<Room>& rooms) {
    ModelLoader loader;
    loader.bakedRooms = true;
    std::map<std::string, std::shared_ptr<Model>> shells;
    for (int room = 0; room < std::ssize(rooms); ++room) {
        const char* name = shellFor(room, static_cast<int>(rooms.size()));
        auto& shell = shells[name];
        if (!shell) {
            shell = std::make_shared<Model>(loader.load(base::dataFolder() / "assets/hall" / name));
            for (Mesh& mesh : shell->meshes) mesh.surface.emission *= kSkyBrightness;
        }
        hall.props.push_back({shell, glm::translate(roomCentre(room)), room, Prop::Role::Building});

        if (rooms[room].title.empty()) continue;
        const glm::vec3 besideTheDoor = roomCentre(room) + glm::vec3(-3.7F, 3.8F, kRoomInside.low.z + 0.005F);
        hall.inscriptions.push_back({{glm::translate(besideTheDoor), Inscription::kHalfSize}, rooms[room].title});
    }
}

}  // namespace

Quad::Quad(const glm::mat4& placement, glm::vec2 halfSize)
    : worldFromQuad(glm::scale(placement, glm::vec3(halfSize, 1))) {}

Hall buildHall(const Gallery& gallery) {
    Hall hall;
    for (size_t i = 0; i < gallery.exhibits.size(); ++i) {
        const Exhibit& exhibit = gallery.exhibits[i];
        if (exhibit.walkable()) hall.gates.push_back({exhibit.box, i});
        if (!exhibit.model) continue;
        hall.props.push_back(
            {exhibit.model, exhibit.box.worldFromObject() * exhibit.objectFromModel(), exhibit.room, Prop::Role::Work});
    }
    if (gallery.solo) return hall;

    furnish(hall, gallery);
    if (gallery.ownHall) {
        hall.props.push_back({gallery.ownHall, glm::mat4(1), 0, Prop::Role::Building});
    } else {
        addRooms(hall, gallery.rooms);
    }
    return hall;
}

}  // namespace scene
