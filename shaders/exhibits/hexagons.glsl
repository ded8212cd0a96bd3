#pragma title "Energy Shield"
#pragma about "A honeycomb that knows where you stand. Come closer or step aside, and its cells catch fire before you."
#pragma aspect 1.5
#pragma period 7200
#include "lib/colour.glsl"
#include "lib/easing.glsl"
#include "lib/noise.glsl"
#include "lib/operators.glsl"
#include "lib/tiling.glsl"

uniform int stage = 3;           // [0, 3] Stage: coordinates, distance, texture, shield
uniform float zoom = 1.0;        // [0.5, 3] Zoom
uniform float speed = 1.0;       // [0, 3] Speed
uniform float turbulence = 1.0;  // [0, 2.5] Turbulence of the waves
uniform float shrink = 0.6;      // [0, 1] How far a lit cell shrinks

uniform vec3 uVisitor;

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
    vec3 field = mix(FLAME, 0.2 * COLD, sqrt(max(outwards, 0.0))) * (0.8 + 0.2 * cos(8.0 * TAU * outwards));
    // Each cell holds its own slice of agate.
    float vein = length(local) + 0.7 * fractalNoise(1.4 * local + 9.0 * vec2(cell.id), 3) + hash(cell.id);
    float band = 0.5 + 0.32 * sin(7.0 * vein) + 0.18 * sin(31.0 * vein);
    vec3 agate = mix(hash(cell.id + 1) < 0.3 ? 0.3 * EMBER : 0.15 * COLD, vec3(0.9, 0.8, 0.65), pow(abs(band), 5.0));
    vec3 picture = stage == 0 ? coordinates * coordinates : stage == 1 ? field : agate;
    return picture * (1.0 - stroke(cell.distance - HEXAGON_EDGE, 0.006, pixel));
}

// The stereographic projection keeps angles, so the cells stay regular all over the dome.
vec2 mapped(vec2 onDisc) { return onDisc / (1.0 + sqrt(max(1.0 - dot(onDisc, onDisc), 0.0))); }
vec2 discAt(vec2 p) { return (p - vec2(0.2, -0.58)) / 1.02; }

// The point of the dome that is nearest to the visitor, or that the mouse holds.
vec2 watched() {
    vec2 visitor = uVisitor.xy * vec2(0.7, 0.4) / (1.0 + 0.5 * abs(uVisitor.x));
    vec2 p = iMouse.z > 0.0 ? (iMouse.xy - 0.5 * iResolution.xy) / iResolution.y : visitor;
    vec2 onDisc = discAt(p);
    return mapped(onDisc * min(0.85 / (length(onDisc) + 1e-6), 1.0));
}

// From 0 for a visitor who is far off, to 1 for one who could touch it.
float alarm() { return fadeOut(0.3, 3.2, length(uVisitor)); }

// From 0 to 1. An iris of cells braces before the visitor, and rings spread from it, bent by noise. Each ring flares
// quickly and dies slowly.
float energyAt(vec2 p, float cycle, float delay) {
    vec2 drift = 3.0 * vec2(cos(TAU * cycle), sin(TAU * cycle));
    float noise = fractalNoise(4.0 * p + drift, 3), away = distance(p, watched()), iris = 0.05 + 0.11 * alarm();
    float age = fract(24.0 * cycle + 0.62 - 2.3 * away + 0.3 * turbulence * (noise - 0.5) - 0.5 * delay);
    float rings = smoothstep(0.0, 0.07, age) * pow(abs(fadeOut(0.06, 0.46, age)), 2.0) * fadeOut(0.2, 1.6, away);
    float braced = (0.75 + 0.45 * alarm() - 2.0 * delay) * fadeOut(0.015, 0.075, abs(away - 0.8 * iris));
    return max(braced, rings * (0.6 + 0.3 * alarm()) * smoothstep(iris, iris + 0.12, away));
}

// Arcs of charge, as in a plasma globe. They are the contours of a noise that is drawn out along the way to the pupil.
float arcs(vec2 fromPupil, float cycle, float blur) {
    float away = length(fromPupil) + 1e-6;
    vec2 drift = 9.0 * vec2(cos(TAU * cycle), sin(TAU * cycle));
    float crackle = 0.13 * fractalNoise(32.0 * fromPupil - 8.0 * drift, 2);
    float field = fractalNoise(2.2 * fromPupil / away + 1.5 * fromPupil + drift, 2) + crackle - 0.565;
    float width = 0.0007 / away + 0.015 * blur;
    float filament = width * width / (field * field + width * width);
    float reach = smoothstep(0.02, 0.08, away) * fadeOut(0.08, 0.3 + 0.35 * alarm(), away);
    return reach * (1.5 * filament + 0.03 * exp(-20.0 * abs(field))) + 0.2 * exp(-32.0 * away);
}

// Hotter is whiter, as with iron.
vec3 fire(float heat) { return vec3(3.2, 1.9, 1.1) * pow(vec3(max(heat, 0.0)), vec3(2, 4.2, 7.5)); }

vec3 sky(vec2 p, float pixel) {
    const float CELLS = 40.0;
    Cell cell = squareCell(CELLS * p);
    float chance = hash(cell.id), size = max(0.0007, 0.7 * pixel);
    vec2 away = (cell.offset - 0.6 * fract(chance * vec2(57, 913)) + 0.3) / (CELLS * size);
    float star = pow(chance, 20.0) * exp(-dot(away, away)) * 1.2e-6 / (size * size);
    return vec3(0.003, 0.004, 0.012) + star * vec3(0.8, 0.9, 1);
}

vec3 shield(vec2 p, float pixel) {
    float cycle = fract(iTime * speed / PERIOD);
    vec2 onDisc = discAt(p);
    float beyond = length(onDisc) - 1.0, facing = sqrt(max(1.0 - dot(onDisc, onDisc), 0.0));

    vec2 onMap = mapped(onDisc);
    mat2 gridFromMap = rotation(0.3) * 11.0 / zoom;
    vec2 grid = gridFromMap * onMap;
    Cell cell = hexagonCell(grid);
    float blur = 1.1 * max(length(dFdx(grid)), length(dFdy(grid))) + 1e-6;

    // A cell has one energy all over. The haze above it varies from point to point.
    float chance = hash(cell.id);
    float energy = energyAt(inverse(gridFromMap) * cell.centre, cycle, 0.09 * chance);
    float haze = energyAt(onMap, cycle, 0.045);

    float plate = cell.distance - 0.228 * (1.0 - shrink * energy);
    float inside = fadeOut(-0.7, 0.7, plate / blur), depth = max(-plate, 0.0);
    vec3 cold = COLD * fadeOut(0.0, 0.35, energy) * (0.5 + 1.1 * chance * chance);
    float sheen = 0.5 + 2.0 * dot(cell.offset, vec2(-0.3, 0.95));
    vec3 light = cold * (inside * (0.035 * sheen + 0.16 * exp(-30.0 * depth)) + 0.6 * stroke(plate, 0.004, blur));
    light += inside * fire(energy * (0.88 + 0.25 * exp(-30.0 * depth)));
    light += fire(sqrt(max(energy, 0.0))) * 0.5 * stroke(plate, 0.004, blur);
    // The pupil is a cold flare that follows the visitor.
    light += (0.4 + alarm()) * vec3(2.5, 6, 9) * exp(-45.0 * distance(onMap, watched())) * (0.35 + inside);
    float gap = HEXAGON_EDGE - cell.distance;
    light += EMBER * energy * 0.8 * (1.0 - inside) * exp(-20.0 * abs(plate)) * smoothstep(0.0, 0.06, gap);
    light += mix(EMBER, FLAME, haze) * haze * 0.8 * stroke(gap, 0.003, blur) + vec3(0.09, 0.008, 0.012) * haze * haze;

    // The arcs run under the cells that burn.
    float uncovered = 1.0 - inside * smoothstep(0.1, 0.4, energy);
    light += uncovered * (0.25 + alarm()) * arcs(onMap - watched(), cycle, blur) * vec3(0.35, 1.4, 3.4);

    // Seen edge on, the shell is thicker, and its cells too fine to tell apart.
    light *= smoothstep(0.02, 0.3, facing) * (0.6 + 1.2 * (1.0 - facing));
    vec3 rim = mix(vec3(0.06, 0.14, 0.8), vec3(0.08, 0.7, 1.1), fadeOut(-0.7, 0.5, onDisc.x));
    light += rim * (0.004 + 0.5 * pow(abs(1.0 - facing), 6.0));
    vec3 outside = sky(p, pixel) + rim * (0.5 * exp(-70.0 * abs(beyond)) + 0.07 * exp(-11.0 * abs(beyond)));
    return mix(light, outside, smoothstep(-pixel, pixel, beyond)) + 1.5 * (rim + 0.4) * exp(-500.0 * abs(beyond));
}

void mainImage(out vec4 colour, in vec2 position) {
    float pixel = 1.0 / iResolution.y;
    vec2 p = (position - 0.5 * iResolution.xy) * pixel;
    vec3 finished = filmic(shield(p, pixel));
    colour = vec4(displayFromLinear(stage == 3 ? finished : lesson(2.5 * p / zoom, 2.5 * pixel / zoom)), 1);
}
