// The ray of a sample in view space, for the passes that have no work.
#include "view.glsl"

uniform mat4 uViewFromClip;

// Where a sample's ray is when it is one metre deep, in view space.
vec3 viewRayAt(vec2 position) {
    vec4 onNearPlane = uViewFromClip * vec4(position * uClipFromSample - 1.0, -1.0, 1.0);
    return onNearPlane.xyz / -onNearPlane.z;
}
