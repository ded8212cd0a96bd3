// Includes every file that a shader needs to sequence a film.
#include "easing.glsl"
#include "lettering.glsl"
#include "ramps.glsl"
#include "rhythm.glsl"
#include "slots.glsl"
