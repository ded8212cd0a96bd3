// The twelve edges of a proxy box, as lines.
uniform mat4 uClipFromObject;
uniform vec3 uHalfSize;

void main() {
    int axis = gl_VertexID / 8;
    vec3 corner = vec3(ivec3(gl_VertexID) >> ivec3(0, 1, 2) & 1) * 2.0 - 1.0;
    corner = axis == 0 ? corner : axis == 1 ? corner.zxy : corner.yzx;
    gl_Position = uClipFromObject * vec4(corner * uHalfSize * 1.002, 1.0);
}
