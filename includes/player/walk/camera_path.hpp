// How a tour's camera moves: through the poses of a shot, and from one shot to the next.
#pragma once

#include "player/walk/route.hpp"

namespace player {

float eased(show::Shot::Ease ease, double progress);

/// Interpolates the target, the angles and the logarithm of the distance, so that a dive keeps its pace at every scale.
core::Camera cameraAlong(const std::vector<show::Shot::Pose>& path, float progress);

/// Travel along a route between two shots. On a long route, the camera turns to look ahead.
core::Camera cameraAlong(const Route& route, const core::Camera& from, const core::Camera& to, float progress);

}  // namespace player
