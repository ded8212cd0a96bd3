// The programs that a visit can ask of a work. A site must bring them all along, since a browser cannot assemble one.
#pragma once

#include "show/shader.hpp"

namespace glsl {

/// A user's work has its loops bounded, and each of its passes comes counted too. The requests point into the work.
std::vector<show::ShaderRequest> variantsFor(const show::Exhibit& work);

}  // namespace glsl
