// A letter as a signed distance field.
#pragma once

#include "core/prelude.hpp"

namespace studio {

/// For each pixel of a square with that letter in its middle, from the top row: how far it is from the letter's edge,
/// below zero inside.
std::vector<float> distancesToLetter(char32_t letter, int side);

}  // namespace studio
