// The share by which the waves from a work brighten a floor or a wall.
uniform vec3 uSource, uGain;
uniform sampler2D uWaves;
uniform vec2 uUvFromMetres;  // a scale and an offset

in vec3 vPosition;

out vec4 fragment;

void main() {
    float along = distance(vPosition, uSource) * uUvFromMetres.x + uUvFromMetres.y;
    vec3 gain = uGain * textureLod(uWaves, vec2(along, 0.5), 0.0).r * clamp(1.6 - 1.6 * along, 0.0, 1.0);
#ifdef TONE_MAPPED
    gain = sqrt(1.0 + gain) - 1.0;  // Dark display colours are about the square roots of their light.
#endif
    fragment = vec4(gain, 0.0);
}
