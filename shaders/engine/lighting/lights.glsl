// The list of spotlights that reach what is being drawn, and their shadow maps. Points are in the world.
#include "limits.glsl"

const float TILE_WIDTH = 1.0 / 8.0;  // of a shadow map in the atlas

// Six vectors for each light. Three rows of a matrix give its shadow maps' coordinates, times metres along its axis,
// and those metres. Then come its position and its distance to its work, its tile's corner, its reach, its tile's height, and its colour.
uniform vec4 uLights[6 * MOST_LIGHTS];
uniform int uLightCount;
// Each light has two tiles side by side. The first holds its own work's opacity in each colour, and its depth. The
// second holds the opacity of everything else, and that opacity times its depth, a form that can be blurred.
uniform sampler2D uShadowAtlas;

// What a white surface shows at its full strength.
vec3 spotlightColour(int light) { return uLights[6 * light + 5].rgb; }

// xy runs from 0 to 1 across the light's shadow maps, and z is metres along its axis.
vec3 inSpotlight(int light, vec3 point) {
    vec4 p = vec4(point, 1.0);
    float metres = dot(uLights[6 * light + 2], p);
    return vec3(vec2(dot(uLights[6 * light], p), dot(uLights[6 * light + 1], p)) / max(metres, 1e-3), metres);
}

vec4 shadowMap(int light, float which, vec2 at) {
    vec4 tile = uLights[6 * light + 4];
    return textureLod(uShadowAtlas, tile.xy + vec2(TILE_WIDTH, tile.w) * (vec2(which, 0) + clamp(at, 0.002, 0.998)), 0.0);
}

vec3 visibilityPastOwnWork(int light, vec3 spot) {
    vec4 shadow = shadowMap(light, 0.0, spot.xy);
    return spot.z > shadow.a ? 1.0 - shadow.rgb : vec3(1);
}

float visibilityPastOthers(int light, vec3 spot) {
    vec2 shadow = shadowMap(light, 1.0, spot.xy).xy;
    return 1.0 - shadow.x * smoothstep(0.03, 0.1, spot.z - shadow.y / max(shadow.x, 1e-3));
}
