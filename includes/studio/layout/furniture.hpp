// Furniture made to measure, by running a moulding's profile around a rectangle. Sizes are in metres.
#pragma once

#include "show/model.hpp"

namespace studio {

constexpr float kFrameWidth = 0.14F;
constexpr float kHangingDepth = 0.08F;  ///< from a hung work back to its wall

constexpr glm::vec3 kBenchSize{1.9F, 0.45F, 0.55F};

/// The next three models stand on the origin. A size is a width, a height and a depth.
show::Model makePlinth(glm::vec3 size);
show::Model makeBench();
/// `scale` is that of its placard. A lectern with a larger one is taller, and more upright.
show::Model makeLectern(float scale);
/// The placement of a lectern's placard, which faces its own +Z.
glm::mat4 lecternFromPlacard(float scale);

/// The remaining models lie about the origin and face +Z.
show::Model makeFrame(glm::vec2 halfOpening);
/// The plain sides of a picture that has no frame.
show::Model makeStretcher(glm::vec2 halfSize);
show::Model makeMirror(glm::vec2 halfOpening);
show::Model makePlacardBoard(float scale);

}  // namespace studio
