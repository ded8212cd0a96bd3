// How a tour's camera moves: through the poses of a shot, and from one shot to the next.
#pragma once

#include "scene/tour/route.hpp"

namespace scene {

float eased(Shot::Ease ease, double progress);

/// The camera swings about its target, and nears it by equal ratios, so that a dive keeps its pace at every scale.
Camera cameraAlong(const std::vector<Shot::Pose>& path, float progress);

/// On a long way it turns to look ahead.
Camera cameraAlong(const Route& route, const Camera& from, const Camera& to, float progress);

}  // namespace scene
