// A quad that stretches a whole texture over the viewport.
out vec2 vAt;

void main() {
    vAt = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(2.0 * vAt - 1.0, 0.0, 1.0);
}
