// A rectangle from -1 to 1 in its own X and Y, facing +Z.
uniform mat4 uClipFromQuad;
out vec2 vAcross;

void main() {
    vAcross = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    gl_Position = uClipFromQuad * vec4(vAcross, 0.0, 1.0);
}
