// A Gaussian blur along one axis, in bilinear taps that each fall between two texels.
uniform sampler2D uSource;
uniform vec2 uStep;  // the unit of the taps' offsets, in texture coordinates
in vec2 vAt;
out vec4 fragment;

vec4 pair(float offset) { return texture(uSource, vAt - offset * uStep) + texture(uSource, vAt + offset * uStep); }

void main() {
    fragment = 0.29 * pair(0.6) + 0.15 * pair(2.4) + 0.06 * pair(4.3);
}
