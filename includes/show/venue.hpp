// The place in which a show hangs: the museum's rooms, a hall of the user's own, or none.
// Rooms follow each other along -Z, and units are metres.
#pragma once

#include "show/model.hpp"

namespace show {

constexpr float kEyeHeight = 1.65F;
constexpr glm::vec3 kEntrance{0, kEyeHeight, 5.3F};

/// The inside of a usual room, up to its cornice, about the middle of its floor.
constexpr core::Aabb kRoomInside{{-5.5F, 0, -5.7F}, {5.5F, 4.4F, 5.7F}};
constexpr glm::vec3 kRoomSize{11, 4.4F, 11.4F};
constexpr float kRoomLength = 12;  ///< with its half of each end wall
/// The glass in its roof.
constexpr core::Aabb kSkylight{{-2.1F, 6.62F, -3.45F}, {2.1F, 6.62F, 3.45F}};
/// The opening between two rooms, about the middle of its threshold.
constexpr core::Aabb kDoorway{{-1.6F, 0, 0}, {1.6F, 3.7F, 0}};

inline const std::vector<std::string> kFloorNames{"parquet", "flagstones"};

struct Room {
    enum class Floor { Parquet, Flagstones };

    std::string title{};
    glm::vec3 colour{0.25F, 0.045F, 0.04F};  ///< of its walls, in linear light
    float daylight = 1;                      ///< 0 is night
    glm::vec3 size = kRoomSize;              ///< its width, the height of its cornice, and its length
    Floor floor = Floor::Parquet;
    glm::vec3 trim{1};            ///< the paint on its mouldings
    glm::vec3 spotlightPools{0};  ///< the mean light that the spotlights lay on its floor

    float openSky = 0;  ///< 1 where an even sky stands for the skylight and the washes

    bool operator==(const Room&) const = default;

    float length() const { return kRoomLength + (size.z - kRoomSize.z); }
    /// Nine-slice scaling of a point of the usual room: the middle stretches, and what is at a wall moves with that
    /// wall.
    glm::vec3 stretched(glm::vec3 point) const;

    /// Untitled, and in the next of the museum's colours.
    static Room numbered(size_t number) {
        constexpr std::array<glm::vec3, 4> kColours{
            {{0.25F, 0.045F, 0.04F}, {0.045F, 0.1F, 0.17F}, {0.06F, 0.14F, 0.085F}, {0.36F, 0.22F, 0.08F}}};
        return {.colour = kColours.at(number % kColours.size())};
    }
};

/// A framed mirror. Its glass is the plane z = 0 of its box, and faces the box's +Z.
struct Mirror {
    static constexpr float kReflectance = 0.9F;

    core::Box box;
    std::optional<float> turn{};  ///< if the gallery file gives one
    int room = 0;
};

struct Venue {
    std::vector<Room> rooms;
    std::vector<Mirror> mirrors;
    std::shared_ptr<const Model> ownHall;  ///< in place of the museum's rooms
    glm::vec3 entrance = kEntrance;
    float bloom = 0.09F;  ///< the share of very bright light that spreads round its source

    /// A venue without rooms shows one work, on black and in that work's own coordinates.
    std::optional<size_t> soloWork() const { return rooms.empty() ? std::optional<size_t>(0) : std::nullopt; }
    /// How many of the museum's own rooms there are, with their parquet, skylights and doorways.
    int museumRooms() const { return ownHall ? 0 : static_cast<int>(rooms.size()); }
    /// A hall of the user's own counts as one room, however large.
    int lastRoom() const { return std::max(museumRooms() - 1, 0); }
    /// The next five functions take the rooms beyond the last for usual ones. The first is centred on the origin.
    const Room& roomNumbered(int room) const;
    int roomAt(glm::vec3 point) const;
    glm::vec3 centreOf(int room) const;
    /// The middle of the threshold of the room's far doorway.
    glm::vec3 thresholdAfter(int room) const {
        return centreOf(room) - glm::vec3(0, 0, roomNumbered(room).length() / 2);
    }
    /// The place in that room that stands for a point of the usual room.
    glm::vec3 placeIn(int room, glm::vec3 usual) const { return centreOf(room) + roomNumbered(room).stretched(usual); }

    /// Where a visitor starts if the gallery file does not say.
    glm::vec3 usualEntrance() const { return ownHall ? glm::vec3(0, kEyeHeight, 0) : placeIn(0, kEntrance); }

    int roomOf(glm::vec3 point) const { return std::min(roomAt(point), lastRoom()); }
    /// The room that a work would open by standing there, which may lie beyond the last.
    int roomFor(glm::vec3 point) const { return ownHall ? 0 : roomAt(point); }
    /// The height from which the lamps hang, if there is one.
    std::optional<float> ceilingOf(int room) const {
        return soloWork() ? std::nullopt
                          : std::optional((ownHall ? ownHall->aabb.high : placeIn(room, kSkylight.low)).y);
    }
    /// The room as it lights what stands in it.
    Room ambienceOf(int room) const {
        if (soloWork()) return {.colour = {0.2F, 0.24F, 0.32F}, .openSky = 1};
        return ownHall ? Room{.colour = rooms[room].colour, .daylight = rooms[room].daylight, .openSky = 1}
                       : rooms[room];
    }
    core::Aabb insideOf(int room) const {
        if (ownHall) return ownHall->aabb;
        return {placeIn(room, kRoomInside.low), placeIn(room, kRoomInside.high)};
    }
};

}  // namespace show
