// Instruments an author's loops with iteration counters, so that an endless loop ends on any driver and can be named.
#pragma once

#include "glsl/parse/token.hpp"

namespace glsl {

enum class Loops {
    Free,
    Bounded,   ///< loops stop after a million iterations in one pixel
    Reported,  ///< as Bounded, and the pass outputs loopReport() in place of its picture
};

/// Adds a call of loopGoesOn(), from loop_guard.glsl, to the condition of each loop that is not plainly short.
/// `loops` receives the places of those loops, which the shader numbers from 1 in that order.
Tokens withLoopsCounted(const Tokens& tokens, std::vector<Place>& loops);

}  // namespace glsl
