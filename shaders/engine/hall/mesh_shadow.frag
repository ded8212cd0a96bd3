// A mesh in a spotlight's shadow map: fully opaque, at its depth in metres.
out vec4 fragment;

void main() {
    fragment = vec4(1.0, 1.0 / gl_FragCoord.w, 0.0, 1.0);
}
