#pragma title "Sliding Tiles"
#pragma about "One tile, under which the plane is slid in strips. Come close: each pearl is a moon, and each gold bead holds the whole work."
#pragma aspect 1.4
#pragma period 7200
#include "lib/colour.glsl"
#include "lib/easing.glsl"
#include "lib/noise.glsl"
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

// What a polished surface mirrors: a round window, its glow, and a cool light opposite.
vec3 room(vec3 ray, vec3 light) {
    float facing = dot(ray, light);
    return vec3(5.5, 5, 4.4) * smoothstep(0.86, 0.93, facing) + vec3(0.8, 0.7, 0.6) * smoothstep(-0.1, 0.95, facing) +
           vec3(0.25, 0.45, 0.7) * smoothstep(0.55, 0.95, dot(ray, vec3(0.72, -0.66, -0.2))) + 0.03;
}

// A tile takes its glaze from where it is now, so the colours hold still while the tiles pass through them.
vec3 glaze(float outwards) {
    vec3 colour = mix(vec3(2.4, 1.1, 0.15), vec3(1.1, 0.12, 0.012), smoothstep(0.08, 0.26, outwards));
    colour = mix(colour, vec3(0.16, 0.004, 0.035), smoothstep(0.22, 0.4, outwards));
    colour = mix(colour, vec3(0.004, 0.012, 0.09), smoothstep(0.34, 0.56, outwards));
    return mix(colour, vec3(0.002, 0.003, 0.018), smoothstep(0.56, 0.95, outwards));
}

vec3 tile(vec2 p, float outwards, vec3 light, float pixel) {
    // Each neighbour's circle passes through two corners and just touches the dot. When the tiles line up, the arcs
    // join into the old pattern of linked rings.
    vec2 side = 2.0 * step(0.0, p) - 1.0, fromBeside = p - vec2(side.x, 0), fromAbove = p - vec2(0, side.y);
    float arc = min(circle(fromBeside, sqrt(0.5)), circle(fromAbove, sqrt(0.5)));
    vec2 across = mix(normalize(fromAbove), normalize(fromBeside), smoothstep(-pixel, pixel, abs(p.x) - abs(p.y)));
    float inPetal = fadeOut(-pixel, pixel, arc);

    // The enamel climbs the wire that holds it, and catches the light there.
    vec2 climb = across * (1.0 - 2.0 * inPetal) * exp(-22.0 * abs(arc));
    vec3 normal = normalize(vec3(0.3 * p + 0.5 * climb, 1));
    vec3 colour = mix(0.22 * glaze(outwards + 0.14), glaze(outwards), inPetal) * (0.1 + 1.2 * dot(normal, light));
    colour += room(reflect(vec3(0, 0, -1), normal), light) * (vec3(0.0004, 0.001, 0.003) + 0.1 * colour);

    float glint = pow(abs(dot(across, normalize(light.xy + 1e-9))), 6.0);
    vec3 wire = GOLD * (0.3 + 0.9 * glint) * mix(1.2, 0.06, smoothstep(0.1, 0.7, outwards));
    colour = mix(colour, wire, clamp(0.5 + (0.011 - abs(arc)) / pixel, 0.0, min(0.022 / pixel, 1.0)));
    return colour * (0.12 + 0.88 * smoothstep(-0.07, 0.08, circle(p + 0.14 * light.xy, radius)));
}

// A gold bead's window holds the work again, sliding in step: fine beads on the same glaze.
vec3 miniature(vec2 at, float pixel) {
    vec2 p = 2.3 * at / (1.0 - 0.35 * dot(at, at));
    Cell cell = squareCell(p - slide(p));
    vec3 dotLight = (((cell.id.x + cell.id.y) & 1) == 0 ? 1.5 * GOLD : vec3(0.9, 0.95, 1.1)) * (0.7 + dot(cell.offset, vec2(-1.2, 1.4)));
    float blur = 2.0 * pixel, inDot = fadeOut(-blur, blur, circle(cell.offset, radius));
    vec3 ground = glaze(1.1 * length(at));
    // From afar it is only its mean colour, and does not sparkle.
    return mix(mix(ground, dotLight, inDot), mix(ground, vec3(0.85, 0.65, 0.5), 0.25), smoothstep(0.1, 0.4, blur));
}

vec3 goldBead(vec2 at, vec3 normal, vec3 ground, vec3 light, float pixel) {
    vec3 ray = reflect(vec3(0, 0, -1), normal);
    // Near its outline a bead mirrors the tile that it lies on.
    vec3 gold = GOLD * (mix(room(ray, light), 0.7 * ground + 0.25, fadeOut(-0.9, -0.5, ray.z)) + GOLD * 0.45);
    return mix(gold, miniature(at, pixel) + 0.06 * room(ray, light), fadeOut(-pixel, pixel, circle(at, 0.7)));
}

// A moon is lit by the sun that the glaze draws, so it waxes as it slides away from there.
vec3 moon(vec2 at, vec3 normal, vec2 fromSun) {
    vec2 ground = at / (0.6 + 0.4 * normal.z);
    float seas = smoothstep(0.42, 0.6, fractalNoise(1.9 * ground + 3.0, 3));
    float random = hash(ivec2(floor(3.3 * ground)));
    vec2 inCrater = (fract(3.3 * ground) - 0.35 - 0.3 * fract(vec2(7, 31) * random)) / (0.08 + 0.24 * random);
    vec2 slope = 0.35 * inCrater * (2.0 * smoothstep(0.7, 1.0, length(inCrater)) - 1.0) * fadeOut(1.0, 1.3, length(inCrater));
    vec3 toSun = normalize(vec3(-fromSun, 0.85 * length(fromSun) - 0.3));
    float lit = smoothstep(-0.05, 0.45, dot(normal + vec3(slope, 0), toSun));
    return mix(1.0, 0.35, seas) * (vec3(0.85, 0.82, 0.74) * lit + vec3(0.02, 0.035, 0.08));
}

void mainImage(out vec4 colour, in vec2 position) {
    float cells = (split ? 5.0 : 10.0) / zoom, pixel = cells / iResolution.y;
    // With five rows, a dot stands in the middle.
    vec2 middle = vec2(split ? 0.5 : 0.0), p = (position - 0.5 * iResolution.xy) * pixel + middle;
    Cell cell = squareCell(p - slide(p));
    // Dragging moves the sun.
    vec2 sun = iMouse.xy == vec2(0) ? vec2(0) : (iMouse.xy - 0.5 * iResolution.xy) / iResolution.y;
    vec2 place = (p - cell.offset - middle) / cells - sun;

    vec3 light = normalize(vec3(vec2(-0.6, 0.8) - 0.5 * place, 0.95));
    float outwards = 1.15 * length(place);
    vec2 at = cell.offset / max(length(cell.offset), radius);
    vec3 normal = vec3(at, sqrt(max(1.0 - dot(at, at), 0.0)));
    vec3 gold = goldBead(at, normal, glaze(outwards), light, pixel / radius) * mix(1.5, 0.16, smoothstep(0.1, 0.7, outwards));
    vec3 dotLight = ((cell.id.x + cell.id.y) & 1) == 0 ? gold : moon(at, normal, place + 1e-6);
    float inDot = fadeOut(-0.75, 0.75, circle(cell.offset, radius) / pixel);
    vec3 seen = mix(tile(cell.offset, outwards, light, pixel), dotLight, inDot);

    // The joints are dark, and so hide the jagged cut between two strips.
    float joint = SQUARE_EDGE - cell.distance;
    if (split) joint = min(joint, min(abs(cell.offset.x), abs(cell.offset.y)));
    seen *= smoothstep(0.0, 1.0, joint / pixel);
    colour = vec4(displayFromLinear(filmic(seen)), 1);
}
