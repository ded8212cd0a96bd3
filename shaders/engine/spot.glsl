// A work's spotlight, and the shadows that everything else casts in it.
const vec3 SPOTLIGHT = vec3(1.9, 1.72, 1.45);

uniform mat4 uSpotFromWorld;      // to its clip space, where w is metres along its axis
uniform sampler2D uOthersShadow;  // opacity, and opacity times metres deep: a form that can be blurred

// xy runs from 0 to 1 across its shadow maps, and z is metres along its axis.
vec3 inSpot(vec3 world) {
    vec4 clip = uSpotFromWorld * vec4(world, 1.0);
    return vec3(0.5 * clip.xy / max(clip.w, 1e-3) + 0.5, clip.w);
}

float lightPastOthers(vec3 spot) {
#ifdef SOLO
    return 1.0;
#else
    vec2 shadow = texture(uOthersShadow, spot.xy).xy;
    return 1.0 - shadow.x * smoothstep(0.03, 0.1, spot.z - shadow.y / max(shadow.x, 1e-3));
#endif
}
