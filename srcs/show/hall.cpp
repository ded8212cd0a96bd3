#include "show/hall.hpp"

namespace show {

std::pair<glm::vec3, glm::vec3> Prop::coloursOf(const Mesh& mesh, const Venue& venue) const {
    const Material& material = mesh.material;
    if (!isBuilding()) return {material.colour, material.emission};
    const Room& its = venue.rooms[room];
    const glm::vec3 paint = material.name == "plaster" ? its.colour : material.name == "trim" ? its.trim : glm::vec3(1);
    return {material.colour * paint, material.emission * (role == Role::Room ? its.daylight : 1)};
}

Quad::Quad(const glm::mat4& placement, glm::vec2 halfSize)
    : worldFromQuad(glm::scale(placement, glm::vec3(halfSize, 1))) {}

}  // namespace show
