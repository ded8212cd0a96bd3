#include "render/surroundings.hpp"

#include "scene/hall/layout.hpp"

namespace render {

void describeSurroundings(const gl::Program& program, const scene::Gallery& gallery, int room) {
    program.set("uWallColour", gallery.rooms[room].colour).set("uRoomCentre", scene::roomCentre(room));
}

}  // namespace render
