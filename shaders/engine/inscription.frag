// Gilt letters, added to the wall that they stand on.
uniform sampler2D uImage;

in vec2 vAcross;
out vec4 fragment;

void main() {
    fragment = vec4(vec3(0.6, 0.42, 0.17) * texture(uImage, 0.5 * vAcross + 0.5, -1.0).r, 0.0);
}
