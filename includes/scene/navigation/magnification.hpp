// The words of a dive's read-out.
#pragma once

#include <string>

namespace scene {

/// Such as "12,000 times".
std::string describeMagnification(float times);
/// Such as "70 µm from the surface: the width of a hair".
std::string describeClearance(float metres);

}  // namespace scene
