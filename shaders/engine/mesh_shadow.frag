// A mesh as a spotlight sees it.
out vec4 fragment;

void main() {
    fragment = vec4(1.0, 1.0 / gl_FragCoord.w, 0.0, 1.0);
}
