// The words of a dive's read-out.
#pragma once

#include "core/prelude.hpp"

namespace player {

/// Words such as "12,000 times".
std::string describeMagnification(float times);
/// Words such as "70 µm from the surface: the width of a hair".
std::string describeClearance(float metres);

}  // namespace player
