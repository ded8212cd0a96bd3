// The colour of a proxy box's edges.
out vec4 fragment;

void main() {
    fragment = vec4(0.1, 2.0, 0.6, 0.0);
}
