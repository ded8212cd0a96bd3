#include "scene/hall/hall.hpp"

#include <glm/gtx/transform.hpp>

#include "scene/hall/daylight.hpp"
#include "scene/hall/furnishing.hpp"
#include "scene/hall/layout.hpp"
#include "scene/hall/room_shell.hpp"

namespace scene {
namespace {

void addRooms(Hall& hall, const std::vector<Room>& rooms) {
    for (int room = 0; room < std::ssize(rooms); ++room) {
        const auto shell = roomShell(room, static_cast<int>(rooms.size()));
        hall.props.push_back({shell, glm::translate(roomCentre(room)), room, Prop::Role::Building});

        if (rooms[room].title.empty()) continue;
        const glm::vec3 besideTheDoor = roomCentre(room) + glm::vec3(-3.7F, 3.8F, kRoomInside.low.z + 0.005F);
        hall.inscriptions.push_back({{glm::translate(besideTheDoor), Inscription::kHalfSize}, rooms[room].title});
    }
}

}  // namespace

std::pair<glm::vec3, glm::vec3> Prop::coloursOf(const Mesh& mesh, const Gallery& gallery) const {
    const Material& material = mesh.material;
    if (role != Role::Building) return {material.colour, material.emission};
    const Room& its = gallery.rooms[room];
    return {material.colour * (material.name == "plaster" ? its.colour : glm::vec3(1)),
            material.emission * (gallery.ownHall ? 1 : its.daylight)};
}

Quad::Quad(const glm::mat4& placement, glm::vec2 halfSize)
    : worldFromQuad(glm::scale(placement, glm::vec3(halfSize, 1))) {}

Hall buildHall(const Gallery& gallery) {
    Hall hall;
    for (size_t i = 0; i < gallery.exhibits.size(); ++i) {
        const Exhibit& exhibit = gallery.exhibits[i];
        if (exhibit.walkable()) hall.gates.push_back({exhibit.box, i});
        if (exhibit.kind().collides) hall.solids.push_back({exhibit.box, i, exhibit.perturbs()});
        if (!exhibit.model) continue;
        hall.props.push_back({exhibit.model, exhibit.box.worldFromObject() * exhibit.objectFromModel(), exhibit.room,
                              Prop::Role::Work, i});
    }
    if (!gallery.hasHall()) return hall;

    furnish(hall, gallery);
    if (gallery.ownHall) {
        hall.props.push_back({gallery.ownHall, glm::mat4(1), 0, Prop::Role::Building});
    } else {
        addRooms(hall, gallery.rooms);
        addKeyLights(hall, gallery);
    }
    return hall;
}

}  // namespace scene
