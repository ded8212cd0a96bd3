// Counts the rounds of an author's loops, so that an endless one ends on any driver and can be named.
#pragma once

#include "glsl/parse/token.hpp"

namespace glsl {

enum class Loops {
    Free,
    Bounded,   ///< they end after a million rounds in one pixel
    Reported,  ///< and the pass draws a report on them, in place of its picture
};

/// Each loop asks shaders/engine/loop_guard.glsl before each round, unless it is plainly short. `loops` receives their
/// places, in the order of the numbers that they go by, from 1.
Tokens withLoopsCounted(const Tokens& tokens, std::vector<Place>& loops);

}  // namespace glsl
