// One level of a prefiltered environment map, with its six faces side by side: filtered importance sampling of GGX.
#include "engine/photo/directions.glsl"

uniform samplerCube uProbe;
uniform float uProbeSide, uLevelSide;
in vec2 vAt;
out vec4 fragment;

// OpenGL's table of a cube map's faces.
vec3 directionOf(int face, vec2 at) {
    float side = face % 2 == 0 ? 1.0 : -1.0;
    return face < 2 ? vec3(side, -at.y, -side * at.x) : face < 4 ? vec3(at.x, side, side * at.y) : vec3(side * at.x, -at.y, side);
}

void main() {
    float samples = uLevelSide > 16.0 ? 16.0 : 64.0;
    float alpha = min(1.18 / uLevelSide, 1.0), alpha2 = alpha * alpha;  // the inverse of probe.glsl's choice of a level
    mat3 frame = basisAbout(normalize(directionOf(int(6.0 * vAt.x), 2.0 * vec2(fract(6.0 * vAt.x), vAt.y) - 1.0)));
    vec4 sum = vec4(0);
    float weights = 0.0;
    for (float i = 0.5; i < samples; ++i) {
        float share = i / samples, cosine2 = (1.0 - share) / (1.0 + (alpha2 - 1.0) * share);
        vec3 towards = fromDrop(2.0 - 2.0 * cosine2, fract(0.618034 * i));
        float lobe = cosine2 * (alpha2 - 1.0) + 1.0, solidAngle = 4.0 * ONE_PI * lobe * lobe / (alpha2 * samples);
        float level = 0.5 * log2(solidAngle * uProbeSide * uProbeSide * 0.5), weight = max(towards.z, 0.0);
        sum += weight * textureLod(uProbe, frame * towards, level);
        weights += weight;
    }
    fragment = sum / weights;
}
