#include "show/hall.hpp"

namespace show {

std::pair<glm::vec3, glm::vec3> Prop::coloursOf(const Mesh& mesh, const Venue& venue) const {
    const Material& material = mesh.material;
    if (role != Role::Building) return {material.colour, material.emission};
    const Room& its = venue.rooms[room];
    return {material.colour * (material.name == "plaster" ? its.colour : glm::vec3(1)),
            material.emission * (venue.ownHall ? 1 : its.daylight)};
}

Quad::Quad(const glm::mat4& placement, glm::vec2 halfSize)
    : worldFromQuad(glm::scale(placement, glm::vec3(halfSize, 1))) {}

}  // namespace show
