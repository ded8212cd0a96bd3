// The room as a work's surface mirrors it: from the work's reflection probe, or without one from the ambient model.
#include "engine/lighting/ambient_model.glsl"

uniform samplerCube uProbe;  // rgb: light, prefiltered for a rougher surface at each level. a: metres from its centre.
uniform vec3 uProbeCentre;
uniform float uProbeSide;  // in texels, or 0 for no probe

// The parallax correction takes the room for a sphere through what the last guess saw: a distance impostor. The faces
// are drawn upright, which is OpenGL's cube turned over.
vec3 roomAlong(vec3 from, vec3 direction, float roughness) {
    // A blurred reflection does not show its parallax.
    int rounds = uProbeSide == 0.0 ? 0 : roughness > 0.38 ? 1 : 4;
    vec3 light = reflectedRoom(direction, roughness), offset = from - uProbeCentre, guess = direction;
    float level = log2(max(uProbeSide * roughness * roughness / 1.18, 1.0)), along = dot(offset, direction);
    for (int i = 0; i < rounds; ++i) {
        vec4 seen = textureLod(uProbe, guess * vec3(1, -1, -1), level);
        light = seen.rgb;
        guess = offset + direction * max(sqrt(max(seen.a * seen.a + along * along - dot(offset, offset), 0.0)) - along, 0.01);
    }
    return light;
}
