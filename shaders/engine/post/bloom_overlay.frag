// Bloom over a picture that is tone-mapped already. On dark and middling colours, a screen blend of this curve is
// close to adding the light before the tone map.
uniform sampler2D uBloom;
uniform float uBloomStrength;
in vec2 vAt;
out vec4 fragment;

void main() {
    vec3 glow = 3.5 * uBloomStrength * texture(uBloom, vAt).rgb;
    fragment = vec4(glow / (1.0 + glow), 0.0);
}
