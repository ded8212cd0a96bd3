// Gives each work its place, size, light and viewpoint. Rooms follow each other along -Z; units are metres.
#pragma once

#include "scene/gallery.hpp"

namespace scene {

constexpr float kRoomLength = 12;

/// The inside of the first room, up to its cornice.
constexpr Aabb kRoomInside{{-5.5F, 0, -5.7F}, {5.5F, 4.4F, 5.7F}};
/// The glass in the first room's roof.
constexpr Aabb kSkylight{{-2.1F, 6.62F, -3.45F}, {2.1F, 6.62F, 3.45F}};
/// The opening between two rooms, about the middle of its threshold.
constexpr Aabb kDoorway{{-1.6F, 0, 0}, {1.6F, 3.7F, 0}};

inline glm::vec3 roomCentre(int room) { return {0, 0, -kRoomLength * static_cast<float>(room)}; }
int roomAt(glm::vec3 point);
Aabb insideOf(const Gallery& gallery, int room);

/// Also adds as many rooms as the works need.
void arrange(Gallery& gallery);

/// Leaves one work, at the origin of its own coordinates, and no hall.
void isolate(Gallery& gallery, size_t exhibit);

}  // namespace scene
