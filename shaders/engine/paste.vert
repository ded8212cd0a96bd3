// A picture over the whole width of the target, from its foot up to a share of its height.
uniform float uHeight;
out vec2 vAt;

void main() {
    vAt = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(2.0 * vAt * vec2(1, uHeight) - 1.0, 0.0, 1.0);
}
