// What changes when the eye comes close to a solid.
#pragma once

#include "render/cast.hpp"
#include "render/footing_probe.hpp"

namespace render {

/// Gives each solid its clearance, and returns the near plane. That draws in by halves, so as not to cut a solid
/// that is close. From inside one, it cuts it open.
float measureDive(const Frame& frame, const Cast& cast, std::vector<Work>& works, FootingProbe& probe,
                  const gl::Shapes& shapes);

}  // namespace render
