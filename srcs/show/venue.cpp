#include "show/venue.hpp"

namespace show {

glm::vec3 Room::stretched(glm::vec3 point) const {
    constexpr glm::vec2 kMiddle{4.8F, 5};  // half its width and half its length
    constexpr float kTopOfPlaster = 4.29F;
    const glm::vec2 share = glm::clamp(glm::vec2(point.x, point.z) / kMiddle, -1.F, 1.F) / 2.F;
    return point + (size - kRoomSize) * glm::vec3(share.x, point.y > kTopOfPlaster ? 1 : 0, share.y);
}

const Room& Venue::roomNumbered(int room) const {
    static const Room usual;
    return room >= 0 && room < museumRooms() ? rooms[room] : usual;
}

int Venue::roomAt(glm::vec3 point) const {
    float beyond = roomNumbered(0).length() / 2 - point.z;  // the near end of the room in hand
    int room = 0;
    for (; room < museumRooms() && beyond >= rooms[room].length(); ++room) beyond -= rooms[room].length();
    return room < museumRooms() ? room : room + std::max(static_cast<int>(beyond / kRoomLength), 0);
}

glm::vec3 Venue::centreOf(int room) const {
    float before = kRoomLength * static_cast<float>(room);  // the length of the rooms before it
    for (int i = 0; i < std::min(room, museumRooms()); ++i) before += rooms[i].length() - kRoomLength;
    return {0, 0, (roomNumbered(0).length() - roomNumbered(room).length()) / 2 - before};
}

}  // namespace show
