// "How it is made": a solid cut open at a plane, with the contours of its distance field drawn on that plane.
#pragma once

#include "player/works/marched_work.hpp"

namespace player {

/// The way from the eye to the nearest point of the plane, in the work's own space; 0 for no cut.
glm::vec3 cutOf(const std::optional<show::Slice>& slice, const core::Box& box, glm::dvec3 eye);

/// Draws the slice over the solid, once the solid has been composited.
void drawSlice(MarchedWork& solid, const show::Slice& slice, const SceneTarget& scene);

}  // namespace player
