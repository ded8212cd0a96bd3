// A proxy box: six faces of two triangles each, anticlockwise from outside.
uniform mat4 uClipFromObject;
uniform vec3 uHalfSize;

const vec2 FACE[6] = vec2[](vec2(-1, -1), vec2(1, -1), vec2(1, 1), vec2(-1, -1), vec2(1, 1), vec2(-1, 1));

void main() {
    int axis = gl_VertexID / 12;
    float side = gl_VertexID / 6 % 2 == 0 ? 1.0 : -1.0;
    vec3 corner = vec3(FACE[gl_VertexID % 6] * vec2(side, 1), side);
    corner = axis == 0 ? corner : axis == 1 ? corner.zxy : corner.yzx;
    gl_Position = uClipFromObject * vec4(corner * uHalfSize, 1.0);
}
