// Instruments an author's loops with iteration counters, so that an endless loop ends on any driver and can be named.
#pragma once

#include "studio/glsl/parse/token.hpp"

namespace glsl {

struct CountedLoops {
    std::vector<Place> places;  ///< the shader numbers them from 1, in this order
    bool mayRunOn = false;      ///< one has no fixed count, so it may turn endless at a later time or with other input
};

/// Adds a call of loopGoesOn(), from loop_guard.glsl, to the condition of each loop that is not plainly short.
Tokens withLoopsCounted(const Tokens& tokens, CountedLoops& loops);

}  // namespace glsl
