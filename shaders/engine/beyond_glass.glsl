// What a ray sees after glass has turned it: the picture drawn so far where that shows it, and otherwise the hall
// as seen from the work's middle. All is in the world's coordinates.
#include "ray.glsl"
#include "surroundings.glsl"

uniform sampler2D uBehind, uBehindDepth;
uniform samplerCube uPanorama;
uniform mat4 uBehindFromWorld;
uniform vec3 uPanoramaCentre;

// The faces are drawn upright, which is OpenGL's cube turned over.
vec3 panoramaAt(vec3 point) { return texture(uPanorama, (point - uPanoramaCentre) * vec3(1, -1, -1)).rgb; }

vec3 roomAlong(vec3 from, vec3 direction) {
#ifdef SOLO
    return reflectedRoom(direction, 0.02);
#else
    return panoramaAt(from + direction * distanceToWalls(from, direction));
#endif
}

// Alpha is the shot's.
vec4 sceneAlong(vec3 from, vec3 direction) {
    vec4 room = vec4(roomAlong(from, direction), 0.0);
#ifdef SOLO
    return room;
#else
    const float STEPS = 12.0;
    float way = distanceToWalls(from, direction), noise = shotNoise();
    vec4 start = uBehindFromWorld * vec4(from, 1.0), along = uBehindFromWorld * vec4(direction * way, 0.0);
    vec3 at;
    float behind, allowance, share;
    // The last step is always at the walls.
    for (float i = 1.0; i <= STEPS; ++i) {
        share = min((i + noise) / STEPS, 1.0);
        vec4 clip = start + share * share * along;
        at = vec3(clip.xy / max(clip.w, 1e-3), clip.w);
        behind = at.z - metresDeep(texture(uBehindDepth, 0.5 * at.xy + 0.5).r);
        allowance = 0.15 + 2.5 * share * way / STEPS;
        if (behind > 0.0 && behind < allowance) break;
    }
    float shown = behind < allowance && at.z > 0.0 ? 1.0 - smoothstep(0.85, 1.0, max(abs(at.x), abs(at.y))) : 0.0;
    // Going back to the depth of what was hit leaves the picture sharp, whichever step found it.
    vec4 hit = start + along * max(share * share - clamp(behind / max(along.w, 1e-3), 0.0, 2.0 * share / STEPS), 0.0);
    vec4 seen = texture(uBehind, 0.5 * hit.xy / max(hit.w, 1e-3) + 0.5);
    return vec4(mix(room.rgb, seen.rgb, shown), seen.a);
#endif
}
