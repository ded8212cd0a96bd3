#include "show/venue.hpp"

namespace show {

int roomAt(glm::vec3 point) { return std::max(0, static_cast<int>(std::round(-point.z / kRoomLength))); }

Room Room::numbered(size_t number) {
    constexpr std::array<glm::vec3, 4> kColours{
        {{0.25F, 0.045F, 0.04F}, {0.045F, 0.1F, 0.17F}, {0.06F, 0.14F, 0.085F}, {0.36F, 0.22F, 0.08F}}};
    return {.colour = kColours.at(number % kColours.size())};
}

core::Aabb Venue::insideOf(int room) const {
    if (ownHall) return ownHall->aabb;
    return {kRoomInside.low + roomCentre(room), kRoomInside.high + roomCentre(room)};
}

}  // namespace show
