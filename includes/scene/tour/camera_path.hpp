// How a tour's camera moves: through the poses of a shot, and from one shot to the next.
#pragma once

#include "scene/tour/route.hpp"

namespace scene {

float eased(Shot::Ease ease, double progress);

/// Interpolates the target, the angles and the logarithm of the distance, so that a dive keeps its pace at every scale.
Camera cameraAlong(const std::vector<Shot::Pose>& path, float progress);

/// Travel along a route between two shots. On a long route, the camera turns to look ahead.
Camera cameraAlong(const Route& route, const Camera& from, const Camera& to, float progress);

}  // namespace scene
