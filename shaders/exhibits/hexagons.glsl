#pragma title "Energy Shield"
#pragma about "Two grids of rectangles make a honeycomb, and each cell asks one field of noise when to catch fire."
#pragma aspect 1.5
#include "lib/colour.glsl"
#include "lib/noise.glsl"
#include "lib/operators.glsl"
#include "lib/tiling.glsl"

uniform int stage = 3;           // [0, 3] Stage: coordinates, distance, texture, shield
uniform float zoom = 1.0;        // [0.5, 3] Zoom
uniform float speed = 1.0;       // [0, 3] Speed
uniform float turbulence = 1.0;  // [0, 2.5] Turbulence of the waves
uniform float shrink = 0.6;      // [0, 1] How far a lit cell shrinks

const float PERIOD = 120.0;  // seconds
const vec3 COLD = vec3(0.02, 0.42, 0.55), EMBER = vec3(1, 0.16, 0.035), FLAME = vec3(1, 0.55, 0.16);

// A line of that half width, which fades rather than breaks up once it is thinner than a pixel.
float stroke(float away, float width, float pixel) {
    return clamp(0.5 + (width - abs(away)) / pixel, 0.0, min(2.0 * width / pixel, 1.0));
}

// The first three stages, on the flat.
vec3 lesson(vec2 p, float pixel) {
    Cell cell = hexagonCell(p);
    vec2 local = cell.offset / HEXAGON_EDGE;
    float outwards = cell.distance / HEXAGON_EDGE;
    vec3 coordinates = vec3(0.5 + 0.43 * local, 0.55);
    vec3 field = mix(FLAME, 0.2 * COLD, sqrt(outwards)) * (0.8 + 0.2 * cos(8.0 * TAU * outwards));
    // Each cell cuts its own slice of agate from one stone.
    float vein = length(local) + 1.3 * fractalNoise(1.2 * local + 9.0 * vec2(cell.id), 3);
    vec3 agate = mix(COLD, FLAME, hash(cell.id)) * (0.42 + 0.25 * sin(6.0 * vein) + 0.14 * sin(23.0 * vein));
    vec3 picture = stage == 0 ? coordinates * coordinates : stage == 1 ? field : agate;
    return picture * (1.0 - stroke(cell.distance - HEXAGON_EDGE, 0.006, pixel));
}

// From 0 to 1. Rings spread from where the shield was struck, bent by noise; each flares quickly and dies slowly.
float energyAt(vec2 p, float cycle) {
    vec2 drift = 3.0 * vec2(cos(TAU * cycle), sin(TAU * cycle));
    float noise = fractalNoise(2.6 * p + drift, 3);
    float away = distance(p, vec2(-0.03, 0.14));
    float age = fract(24.0 * cycle + 0.72 - 1.75 * away + 0.8 * turbulence * (noise - 0.5));
    return smoothstep(0.0, 0.07, age) * smoothstep(0.62, 0.05, age) * smoothstep(1.5, 0.1, away);
}

vec3 sky(vec2 p, float pixel) {
    Cell cell = squareCell(36.0 * p);
    float chance = hash(cell.id);
    float away = length(cell.offset - 0.6 * fract(chance * vec2(57, 913)) + 0.3) / 36.0;
    float size = max(0.0007, 0.7 * pixel), star = pow(chance, 24.0) * 1e-6 / (size * size) * exp(-away * away / (size * size));
    return vec3(0.003, 0.005, 0.014) + star * vec3(0.8, 0.9, 1);
}

vec3 shield(vec2 p, float pixel) {
    const float RADIUS = 1.02;
    float cycle = fract(iTime * speed / PERIOD);
    vec2 onDisc = (p - vec2(0.2, -0.56)) / RADIUS;
    float beyond = length(onDisc) - 1.0, facing = sqrt(max(1.0 - dot(onDisc, onDisc), 0.0));

    // The stereographic projection keeps angles, so the cells stay regular all over the dome.
    float scale = 17.0 / zoom;
    vec2 onMap = onDisc / (1.0 + facing), grid = rotation(0.3) * onMap * scale;
    Cell cell = hexagonCell(grid);
    float blur = max(length(vec2(dFdx(cell.distance), dFdy(cell.distance))), 0.5 * length(fwidth(grid)));

    float energy = energyAt(rotation(-0.3) * cell.centre / scale + vec2(0.2, -0.1), cycle);
    energy *= 0.72 + 0.28 * hash(cell.id);
    float haze = energyAt(onMap + vec2(0.2, -0.1), cycle);
    vec3 heat = mix(EMBER, FLAME, smoothstep(0.35, 0.95, energy));

    float gap = HEXAGON_EDGE - cell.distance;
    float plate = cell.distance - 0.225 * (1.0 - shrink * energy * energy);
    float inside = smoothstep(0.7, -0.7, plate / blur);
    vec3 tint = mix(COLD * 0.35, heat * 2.4, smoothstep(0.0, 0.75, energy));
    float sheen = 0.5 + 1.6 * dot(cell.offset, vec2(-0.3, 0.95));
    vec3 light = tint * inside * (0.05 * sheen + 0.22 * exp(24.0 * min(plate, 0.0)) + 1.1 * energy * energy * energy);
    light += tint * (0.9 * stroke(plate, 0.004, blur) + 0.5 * energy * (1.0 - inside) * exp(-22.0 * abs(plate)));
    light += COLD * (0.15 + 1.6 * haze) * (stroke(gap, 0.003, blur) + 0.2 * exp(-40.0 * gap));
    light += EMBER * 0.1 * haze * haze;

    // Seen edge on, the shell is thicker, and its cells too fine to tell apart.
    float grazing = pow(1.0 - facing, 4.0);
    light *= smoothstep(0.0, 0.22, facing) * (0.35 + 2.0 * (1.0 - facing));
    vec3 rim = mix(vec3(0.05, 0.25, 0.8), vec3(0.3, 1.1, 1.2), smoothstep(0.5, -0.7, onDisc.x));
    vec3 outside = sky(p, pixel) + rim * (0.7 * exp(-130.0 * abs(beyond)) + 0.16 * exp(-16.0 * abs(beyond)));
    return mix(light + 1.3 * rim * grazing, outside, smoothstep(-pixel, pixel, beyond));
}

void mainImage(out vec4 colour, in vec2 position) {
    float pixel = 1.0 / iResolution.y;
    vec2 p = (position - 0.5 * iResolution.xy) * pixel;
    vec3 finished = filmic(shield(p, pixel));
    colour = vec4(displayFromLinear(stage == 3 ? finished : lesson(2.5 * p / zoom, 2.5 * pixel / zoom)), 1);
}
