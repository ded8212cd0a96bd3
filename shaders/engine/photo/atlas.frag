// Copies a texture into the atlas. Its own way of wrapping fills the gutter round it.
uniform sampler2D uSource;
uniform vec4 uSourceFromQuad;
in vec2 vAt;
out vec4 fragment;

void main() {
    fragment = texture(uSource, vAt * uSourceFromQuad.xy + uSourceFromQuad.zw);
}
