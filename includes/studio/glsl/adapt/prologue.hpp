// A raymarcher often sets globals, such as its time or a rotation, on the way from its entry to its first step. Its
// distance function is wrong without them. The prologue is that way, as a program slice.
#pragma once

#include "studio/glsl/adapt/call_graph.hpp"

namespace glsl {

/// The middle of the 640x360 that an adapted work is told that it has.
constexpr const char* kMiddlePixel = "vec2(320, 180)";

/// Copies of the functions that lead from `entry` to `target`, each cut short at its first call on that way, and a
/// global whose initialiser runs them for the middle pixel. Nothing if the target reads no global variable.
Tokens prologueOf(const Declarations& declarations, const CallGraph& graph, const std::string& entry,
                  const std::string& target);

}  // namespace glsl
