// Copies a texture. Anything more than this would miss llvmpipe's quick path for rectangles.
uniform sampler2D uSource;
in vec2 vAt;
out vec4 fragment;

void main() {
    fragment = texture(uSource, vAt);
}
