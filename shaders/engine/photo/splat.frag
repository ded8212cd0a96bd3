// Blending adds a light path's share to its pixel.
flat in vec3 vLight;
out vec4 fragment;

void main() {
    fragment = vec4(vLight, 0.0);
}
