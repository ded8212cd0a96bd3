#include "scene/hall.hpp"

#include <glm/ext/matrix_transform.hpp>

#include "base/files.hpp"
#include "scene/furniture.hpp"
#include "scene/layout.hpp"

namespace scene {
namespace {

const char* shellFor(int room, int count) {
    if (count == 1) return "single.gltf";
    return room == 0 ? "first.gltf" : room == count - 1 ? "last.gltf" : "middle.gltf";
}

void addRooms(Hall& hall, int count) {
    ModelLoader loader;
    std::map<std::string, std::shared_ptr<const Model>> shells;
    for (int room = 0; room < count; ++room) {
        const char* name = shellFor(room, count);
        auto& shell = shells[name];
        if (!shell) shell = std::make_shared<Model>(loader.load(base::dataFolder() / "assets/hall" / name));
        hall.props.push_back({shell, glm::translate(glm::mat4(1), roomCentre(room)), room});
    }
}

/// Narrower than the work, so that a visitor can walk right up to it and put their head in.
void addPlinth(Hall& hall, const Exhibit& exhibit) {
    const glm::vec3 half = exhibit.box.halfSize * exhibit.box.scale;
    const float height = exhibit.box.centre.y - half.y;
    if (height < 0.05F) return;
    const Box base{.centre = exhibit.box.centre * glm::vec3(1, 0, 1), .turn = exhibit.box.turn};
    hall.props.push_back({std::make_shared<Model>(makePlinth({1.2F * half.x, height, 1.2F * half.z})),
                          base.worldFromObject(), exhibit.room});
}

}  // namespace

Hall buildHall(const Gallery& gallery) {
    Hall hall;
    if (gallery.solo) return hall;
    for (const Exhibit& exhibit : gallery.exhibits) addPlinth(hall, exhibit);
    addRooms(hall, static_cast<int>(gallery.rooms.size()));
    return hall;
}

}  // namespace scene
