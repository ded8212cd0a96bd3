// A grid of quads over the picture. A quad with no bloom at its corners collapses, so most pixels cost nothing.
uniform sampler2D uBloom;
uniform vec2 uCells;
uniform float uBloomStrength;
out vec2 vAt;

const vec2 CORNERS[6] = vec2[](vec2(0, 0), vec2(1, 0), vec2(1, 1), vec2(0, 0), vec2(1, 1), vec2(0, 1));

vec3 bloomAt(vec2 corner) { return textureLod(uBloom, corner / uCells, 0.0).rgb; }

void main() {
    int number = gl_VertexID / 6, columns = int(uCells.x);
    vec2 cell = vec2(number % columns, number / columns);
    vec3 most = max(max(bloomAt(cell), bloomAt(cell + 1.0)), max(bloomAt(cell + vec2(1, 0)), bloomAt(cell + vec2(0, 1))));
    bool shows = uBloomStrength * max(most.r, max(most.g, most.b)) > 0.002;
    vAt = (cell + (shows ? CORNERS[gl_VertexID % 6] : vec2(0))) / uCells;
    gl_Position = vec4(2.0 * vAt - 1.0, 0.0, 1.0);
}
