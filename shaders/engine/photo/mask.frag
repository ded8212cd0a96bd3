// Finds the rays that enter a work's proxy box before they meet anything else. It writes how far they may go, and a
// depth that rejects the others, so that the early depth test spares them the work's own pass.
#include "engine/works/box.glsl"
#include "rays.glsl"

uniform mat4 uObjectFromWorld;
uniform float uShortestWay;  // in the work's units
uniform sampler2D uSoFar;    // the nearest events' points, or with SHADOWS the visibility
out float limit;

void main() {
    vec4 direction = rayDirection(), soFar = texelFetch(uSoFar, ivec2(gl_FragCoord.xy), 0);
#ifdef SHADOWS
    limit = soFar.rgb == vec3(0) ? 0.0 : direction.w / uMetresPerUnit;
#else
    limit = direction.xyz == vec3(0) ? 0.0 : soFar.w / uMetresPerUnit;
#endif
    vec3 origin = (uObjectFromWorld * vec4(rayOrigin().xyz, 1.0)).xyz;
    vec2 span = spanInBox(origin, mat3(uObjectFromWorld) * direction.xyz * uMetresPerUnit, uHalfSize);
    gl_FragDepth = float(min(span.y, limit) - max(span.x, 0.0) > uShortestWay);
}
