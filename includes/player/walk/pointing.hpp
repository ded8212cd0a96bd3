// What a double click or a tap does. A point of the picture runs from -1 to 1, rightwards and upwards.
#pragma once

#include "player/frame/renderer.hpp"
#include "player/walk/visit.hpp"

namespace player {

/// Flies towards the solid under the point, and waits for the GPU to find it. False if there is none.
bool diveAt(glm::vec2 point, Visit& visit, Renderer& renderer);

/// Walks to the work or to the floor under the point. From a work's viewpoint it inspects the work, or goes through it.
void walkAt(glm::vec2 point, Visit& visit);

}  // namespace player
