#include "render/surroundings.hpp"

namespace render {

void describeSurroundings(const gl::Program& program, const scene::Gallery& gallery, int room) {
    program.set("uWallColour", gallery.solo ? glm::vec3(0.2F, 0.24F, 0.32F) : gallery.rooms[room].colour);
}

}  // namespace render
