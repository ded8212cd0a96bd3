// A bell-shaped blur along one axis, in taps that each fall between two texels.
uniform sampler2D uSource;
uniform vec2 uPixelSize, uAxis;
out vec4 fragment;

vec4 pair(float offset) {
    vec2 here = gl_FragCoord.xy * uPixelSize, aside = offset * uAxis * uPixelSize;
    return texture(uSource, here - aside) + texture(uSource, here + aside);
}

void main() {
    fragment = 0.29 * pair(0.6) + 0.15 * pair(2.4) + 0.06 * pair(4.3);
}
