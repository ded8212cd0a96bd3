#pragma title "Sliding Tiles"
#pragma about "There is only one tile here and it never moves: the plane is cut in strips and slid beneath it."
#pragma aspect 1.4
#include "lib/colour.glsl"
#include "lib/easing.glsl"
#include "lib/shapes.glsl"
#include "lib/tiling.glsl"

uniform float zoom = 1.0;     // [0.5, 4] Zoom
uniform float speed = 1.0;    // [0, 3] Speed
uniform float radius = 0.29;  // [0.15, 0.38] Radius of a dot, in cells
uniform bool split = false;   // Split each cell through its middle

const vec3 GOLD = vec3(1, 0.6, 0.17);

// How far the strip under p has slid. Columns go first and then rows, each by one cell and against its neighbours.
vec2 slide(vec2 p) {
    float phase = 2.0 * fract(iTime * speed / (split ? 4.0 : 2.0));
    vec2 way = 1.0 - 2.0 * mod(floor(split ? 2.0 * p : p), 2.0);
    float gone = easeSine(easeSine(fract(phase)));
    // A finished slide leaves the grid as it was, but for the chequer of its dots: a step aside undoes that.
    return phase < 1.0 ? vec2(0, way.x * gone) : vec2(way.y * (gone - 1.0), 0);
}

// What a polished surface mirrors: a tall window, a cool light opposite, and a warm floor.
vec3 room(vec3 ray, vec3 light) {
    float facing = dot(ray, light);
    return vec3(5.5, 5, 4.4) * smoothstep(0.86, 0.93, facing) + vec3(0.8, 0.7, 0.6) * smoothstep(-0.1, 0.95, facing) +
           vec3(0.25, 0.45, 0.7) * smoothstep(0.55, 0.95, dot(ray, vec3(0.72, -0.66, -0.2))) + 0.03;
}

// A tile takes its glaze from where it is now, so the colours hold still while the tiles pass through them.
vec3 glaze(float outwards) {
    vec3 colour = mix(vec3(0.1, 0.62, 0.52), vec3(0.004, 0.15, 0.36), smoothstep(0.05, 0.5, outwards));
    colour = mix(colour, vec3(0.008, 0.025, 0.16), smoothstep(0.38, 0.8, outwards));
    return mix(colour, vec3(0.012, 0.007, 0.04), smoothstep(0.72, 1.15, outwards));
}

vec3 tile(Cell cell, vec3 colour, vec3 light, float pixel) {
    // The glaze pools towards the rim, which curves away.
    vec2 rim = cell.offset * pow(2.0 * abs(cell.offset), vec2(14));
    vec3 normal = normalize(vec3(0.22 * cell.offset + 2.2 * rim, 1));
    colour *= (0.25 + dot(normal, light)) * (1.0 - 0.9 * dot(cell.offset, cell.offset));
    colour += 0.035 * room(reflect(vec3(0, 0, -1), normal), light) * (0.25 + 4.0 * colour);

    // Gilt arcs round the corners join into stars whenever the tiles line up.
    float arc = abs(circle(abs(cell.offset) - 0.5, 0.17));
    colour = mix(colour, GOLD * (0.16 + 0.9 * luminance(colour) + 0.2 * dot(normal, light)),
                 clamp(0.5 + (0.008 - arc) / pixel, 0.0, min(0.016 / pixel, 1.0)));

    float shadow = smoothstep(-0.1, 0.09, circle(cell.offset + 0.13 * light.xy, radius));
    return colour * (0.1 + 0.9 * shadow) * (0.45 + 0.55 * smoothstep(-0.01, 0.06, circle(cell.offset, radius)));
}

vec3 bead(vec2 at, bool golden, vec3 ground, vec3 light) {
    at /= max(length(at), 1.0);
    vec3 normal = vec3(at, sqrt(max(1.0 - dot(at, at), 0.0)));
    vec3 ray = reflect(vec3(0, 0, -1), normal);
    // Near its outline a bead mirrors the tile that it lies on.
    vec3 mirrored = mix(room(ray, light), 0.9 * ground + 0.02, smoothstep(-0.25, -0.7, ray.z));
    if (golden) return GOLD * (0.75 * mirrored + GOLD * 0.22 * normal.z);

    vec3 nacre = cosinePalette(0.9 * normal.z + 0.2 * at.y, vec3(0.8, 0.72, 0.68), vec3(0.09), vec3(0.1, 0.4, 0.6));
    float wrapped = 0.5 + 0.5 * dot(normal, light);
    return nacre * (0.75 * wrapped * wrapped * wrapped + 0.06 + 0.5 * ground * (1.0 - normal.z)) + 0.25 * mirrored;
}

void mainImage(out vec4 colour, in vec2 position) {
    float cells = (split ? 5.0 : 10.0) / zoom, pixel = cells / iResolution.y;
    // With five rows, a dot stands in the middle.
    vec2 middle = vec2(split ? 0.5 : 0.0), p = (position - 0.5 * iResolution.xy) * pixel + middle;
    Cell cell = squareCell(p - slide(p));
    vec2 place = (p - cell.offset - middle) / cells;

    vec3 light = normalize(vec3(vec2(-0.55, 0.75) - 0.6 * place, 0.95));
    float outwards = mix(abs(place.x) + abs(place.y), 1.3 * length(place), 0.4);
    vec3 ground = glaze(outwards);
    vec3 beadLight = bead(cell.offset / radius, ((cell.id.x + cell.id.y) & 1) == 0, ground, light);
    vec3 seen = mix(tile(cell, ground, light, pixel), beadLight * mix(1.1, 0.3, smoothstep(0.2, 1.15, outwards)),
                    smoothstep(0.75, -0.75, circle(cell.offset, radius) / pixel));

    // The joints are dark, and so hide the jagged cut between two strips.
    float joint = -rectangle(cell.offset, vec2(0.46)) + 0.033;
    if (split) joint = min(joint, min(abs(cell.offset.x), abs(cell.offset.y)));
    seen *= smoothstep(-0.5, 1.0, joint / pixel);
    colour = vec4(displayFromLinear(filmic(seen)), 1);
}
