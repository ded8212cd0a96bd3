// Ways to combine distances, and to move the space that a shape lives in.
// The sharp union, intersection and difference are min(a, b), max(a, b) and max(a, -b).

const float PI = 3.14159265, TAU = 6.28318531;

// The quadratic smooth minimum. The shapes merge where their distances differ by less than `blend`.
float smoothUnion(float a, float b, float blend) {
    float overlap = max(blend - abs(a - b), 0.0);
    return min(a, b) - 0.25 * overlap * overlap / blend;
}

float smoothIntersection(float a, float b, float blend) { return -smoothUnion(-a, -b, blend); }
float smoothDifference(float a, float b, float blend) { return -smoothUnion(-a, b, blend); }

// Hollows a shape out to a skin.
float shell(float shape, float thickness) { return abs(shape) - 0.5 * thickness; }

// `p.xy = rotation(angle) * p.xy` turns a point anticlockwise.
mat2 rotation(float angle) { return mat2(cos(angle), sin(angle), -sin(angle), cos(angle)); }

// Domain repetition: a copy of the cell about the origin at each multiple of `spacing`.
vec3 repeated(vec3 p, vec3 spacing) { return p - spacing * floor(p / spacing + 0.5); }

// Polar repetition: `copies` copies, round the origin, of the wedge about the X axis.
vec2 repeatedRound(vec2 p, float copies) {
    float wedge = TAU / copies;
    return rotation(-wedge * floor(atan(p.y, p.x + 1e-30) / wedge + 0.5)) * p;
}
