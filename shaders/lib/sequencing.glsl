// All the parts of a film in one shader.
#include "easing.glsl"
#include "lettering.glsl"
#include "ramps.glsl"
#include "rhythm.glsl"
#include "slots.glsl"
