// One triangle that covers a canvas, with the coordinates that web pages hand their shaders.
uniform vec2 uSurfaceSize;
out vec2 vSurface;  // from the middle; the height is 1
out vec2 vAcross;   // from 0 to 1

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    vSurface = corner * 0.5 * uSurfaceSize;
    vAcross = corner * 0.5 + 0.5;
    gl_Position = vec4(corner, 0.0, 1.0);
}
