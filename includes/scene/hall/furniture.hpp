// Furniture made to measure, by running a moulding's profile around a rectangle. Sizes are in metres.
#pragma once

#include "scene/assets/model.hpp"

namespace scene {

constexpr float kFrameWidth = 0.14F;
constexpr float kHangingDepth = 0.08F;  ///< from a hung work back to its wall
constexpr glm::vec2 kPlacardHalfSize{0.21F, 0.126F};
constexpr glm::vec3 kBenchSize{1.9F, 0.45F, 0.55F};

/// These stand on the origin. A size is a width, a height and a depth.
Model makePlinth(glm::vec3 size);
Model makeBench();
Model makeLectern();
/// Where a lectern holds its placard, which faces its own +Z.
glm::mat4 lecternFromPlacard();

/// These lie about the origin and face +Z.
Model makeFrame(glm::vec2 halfOpening);
/// The plain sides of a picture that has no frame.
Model makeStretcher(glm::vec2 halfSize);
Model makeMirror(glm::vec2 halfOpening);
Model makePlacardBoard();

}  // namespace scene
