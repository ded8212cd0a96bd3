// One work's spotlight on all the other surfaces in its cone, with that work's shadow and everything else's.
#include "change.glsl"
#include "reflectance.glsl"
#include "shot.glsl"
#include "spot.glsl"
#include "view.glsl"

uniform sampler2D uDepth, uColours, uNormals, uOwnShadow;
uniform mat4 uWorldFromView;
uniform vec3 uLight;
uniform vec2 uRange;  // metres from the light: to its work, and to where it has faded out
uniform float uOwner;
uniform int uChange;  // of the shadows
out vec4 fragment;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 fromEye = mat3(uWorldFromView) * viewRayAt(gl_FragCoord.xy) * metresDeep(texelFetch(uDepth, pixel, 0).r);
    vec3 p = uWorldFromView[3].xyz + fromEye, spot = inSpot(p);
    float beam = 1.0 - smoothstep(0.3, 0.5, distance(spot.xy, vec2(0.5)));
    beam *= 1.0 - smoothstep(0.8 * uRange.y, uRange.y, spot.z);
    vec4 facing = texelFetch(uNormals, pixel, 0);
    if (!(beam > 0.0) || spot.z < 0.0 || abs(facing.a - uOwner) < 0.002 || facing.a == 1.0) discard;

    vec3 normal = normalize(facing.xyz - 0.5), toLight = normalize(uLight - p);
    vec4 own = texture(uOwnShadow, spot.xy);
    vec3 lit = (spot.z > own.a ? own.rgb : vec3(1)) * lightPastOthers(inSpot(p + 0.04 * normal));

    vec4 surface = texelFetch(uColours, pixel, 0);
    float falloff = 2.0 * uRange.x * uRange.x / (uRange.x * uRange.x + dot(uLight - p, uLight - p));
    vec3 arriving = SPOTLIGHT * lit * beam * min(falloff, 1.0) * max(dot(normal, toLight), 0.0);
    vec3 specular = highlight(normal, -normalize(fromEye), toLight, vec3(0.04), surface.a) * arriving;
    vec3 light = viewed(Shading(surface.rgb * surface.rgb * arriving, specular, vec3(0), normal, 1.0, 1.0, 0.0, 0.0));
    // The shadow view multiplies by this, and the others add it.
    fragment = vec4(uView == VIEW_SHADOW ? 1.0 - min(8.0 * beam, 1.0) * (1.0 - lit) : light,
                    uChange == CHANGE_SUDDEN || lit.g < 0.995 ? alphaFor(uChange) : 0.0);
}
