// What a ray sees after glass has turned it. Screen-space ray marching finds it in the scene drawn so far, and a
// reflection probe serves where that fails. All is in the world's coordinates.
#include "engine/reflection/probe.glsl"
#include "engine/works/ray.glsl"

uniform sampler2D uBehind, uBehindDepth;
uniform mat4 uBehindFromWorld;  // to clip space
uniform vec2 uBehindExtent;     // the share of those textures that the scene fills
uniform float uWalls;           // 1 in a hall, and 0 where there is nothing to find

vec2 inBehind(vec2 clip) { return clamp(0.5 * clip + 0.5, 0.0, 0.999) * uBehindExtent; }

vec3 sceneAlong(vec3 from, vec3 direction) {
    const float STEPS = 12.0;
    float way = distanceToWalls(from, direction), noise = temporalNoise();
    vec4 start = uBehindFromWorld * vec4(from, 1.0), along = uBehindFromWorld * vec4(direction * way, 0.0);
    vec3 at = vec3(0);
    float behind = 0.0, thickness = 0.0, share = 0.0;
    // The last step is always at the walls.
    for (float i = 1.0; i <= STEPS * uWalls; ++i) {
        share = min((i + noise) / STEPS, 1.0);
        vec4 clip = start + share * share * along;
        at = vec3(clip.xy / max(clip.w, 1e-3), clip.w);
        behind = at.z - textureLod(uBehindDepth, inBehind(at.xy), 0.0).r;
        thickness = 0.15 + 2.5 * share * way / STEPS;
        if (behind > 0.0 && behind < thickness) break;
    }
    float shown = behind < thickness && at.z > 0.0 ? 1.0 - smoothstep(0.85, 1.0, max(abs(at.x), abs(at.y))) : 0.0;
    // Going back to the depth of what was hit leaves the picture sharp, whichever step found it.
    vec4 hit = start + along * max(share * share - clamp(behind / max(along.w, 1e-3), 0.0, 2.0 * share / STEPS), 0.0);
    return mix(roomAlong(from, direction, 0.02), textureLod(uBehind, inBehind(hit.xy / max(hit.w, 1e-3)), 0.0).rgb, shown);
}
