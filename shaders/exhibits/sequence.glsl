#pragma title "Thirty Seconds"
#pragma about "A film with no frames: four scenes, cut and timed by arithmetic on the clock alone."
#pragma aspect 1.6
#pragma period 7200
#include "lib/colour.glsl"
#include "lib/noise.glsl"
#include "lib/operators.glsl"
#include "lib/sequencing.glsl"
#include "lib/tiling.glsl"

uniform int pinned = -1;      // [-1, 3] Pinned scene, or -1 for the film
uniform float speed = 1.0;    // [0, 2] Speed
uniform float tempo = 120.0;  // [60, 180] Beats a minute
uniform int folds = 12;       // [8, 20] Folds of the kaleidoscope

const float DURATIONS[SLOT_COUNT] = float[](3.0, 5.0, 3.0, 4.0, 4.0, 5.0, 3.0, 3.0);
const int ORDER[SLOT_COUNT] = int[](3, 0, 1, 2, 1, 3, 2, 0);
const int BAR = 0x0581;

// The film is cut from coloured paper. Its colours are the display's.
const vec3 INK = vec3(0.07, 0.08, 0.13), TEAL = vec3(0.07, 0.33, 0.37), IVORY = vec3(0.96, 0.91, 0.8),
           GOLD = vec3(0.92, 0.68, 0.3), RED = vec3(0.82, 0.23, 0.15), PLUM = vec3(0.3, 0.09, 0.19);

// Each scene's settings.
const vec3 GROUNDS[4] = vec3[](PLUM, IVORY, 0.45 * TEAL, INK);
const int LAYERS[4] = int[](11, 3, 12, 5);

float pixel;  // in the picture's heights

// From plum through red and gold to ivory, and on through teal back to plum at 1.
vec3 paper(float t) {
    t = 5.0 * fract(t);
    vec3 warm = mix(mix(mix(PLUM, RED, ramp(t, 0.0, 1.0)), GOLD, ramp(t, 1.0, 1.0)), IVORY, ramp(t, 2.0, 1.0));
    return mix(mix(warm, TEAL, ramp(t, 3.0, 1.0)), PLUM, ramp(t, 4.0, 1.0));
}

float cover(float shape) { return clamp(0.5 - shape / pixel, 0.0, 1.0); }
float hairline(float shape) { return clamp(0.5 + (0.0009 - abs(shape)) / pixel, 0.0, min(0.0018 / pixel, 1.0)); }

// Lays a shape on the picture, with a soft shadow round it.
void lay(inout vec3 picture, float shape, vec3 colour, float shadow) {
    float near = max(1.0 - shape / shadow, 0.0);
    picture = mix(picture * (1.0 - 0.42 * near * near), colour, cover(shape));
}

// The angle from the nearest of so many mirrors, from 0 to 1, with its creases rounded.
float smoothFold(float angle, float mirrors) {
    float folded = 2.0 * fract(angle * mirrors / TAU) - 1.0;
    return smoothUnion(sqrt(folded * folded + 0.002), 1.0, 0.05);
}

// Scene 0: a dahlia, of which each layer draws half a petal.
void kaleidoscope(inout vec3 picture, vec2 p, float time, int layers) {
    float radius = length(p), angle = atan(p.x, p.y), size = 1.25, wedge = PI / float(folds);
    for (int i = 0; i < layers; ++i) {
        float layer = float(i), sway = sin(1.3 * time - 0.9 * layer);
        float aside = wedge * smoothFold(angle + wedge * layer + 0.05 * time, float(folds));
        vec2 q = radius * vec2(1.0 - 0.5 * aside * aside, aside) / size;
        // One circle, seen with its reflection, makes a pointed petal.
        float bulge = 0.2 + 0.13 * sway;
        float petal = min(circle(q - vec2(0.52, -bulge), bulge + 0.2), radius / size - 0.58) * size;
        vec3 shade = mix(vec3(0.74, 0.62, 0.62), vec3(1.06), smoothstep(0.48, 0.85, q.x));
        lay(picture, petal, shade * paper(0.8 + 0.2 * layer + 0.02 * sway), 0.07 * size);
        // Engraved lines follow its edge, and thin out as the petals shrink.
        float pitch = 0.022 * size, engraving = (fract(petal / pitch + 0.5) - 0.5) * pitch;
        picture = mix(picture, GOLD, hairline(engraving) * cover(petal - pixel) * min(1.3 * size, 1.0) *
                                         exp(16.0 * min(petal / size, 0.0)));
        float inlay = circle(q - vec2(0.67, -0.1), 0.119 + 0.009 * sway) * size;
        picture = mix(picture, paper(0.2 + 0.2 * layer), cover(inlay));
        size *= 0.76;
    }
    if (layers > 0) lay(picture, radius - 0.022, GOLD, 0.02);
}

// Scene 1: each square has its own ramps, later the further out and the higher up it lies.
void squares(inout vec3 picture, vec2 p, float time, int layers) {
    const float SIDE = 0.165;
    Cell cell = squareCell(p / SIDE + 0.5);
    float away = length(vec2(cell.id));
    for (int i = 0; i < (abs(cell.id.x) > 4 || abs(cell.id.y) > 2 ? 0 : layers); ++i) {
        float layer = float(i), start = 0.14 * away + 0.3 * layer - 0.3;
        float grown = easeBack(ramp(time, start, 0.8)), turned = easeInOut(ramp(time, start + 1.3, 0.9));
        float size = (0.43 - 0.125 * layer) * grown;
        float corner = size * (0.22 + 0.78 * turned * float((cell.id.x + cell.id.y + i) & 1));
        vec2 q = rotation(0.25 * PI * (1.0 - grown + layer * turned)) * cell.offset;
        float shape = (rectangle(q, vec2(size - corner)) - corner + 0.08 * max(1.0 - 4.0 * grown, 0.0)) * SIDE;
        lay(picture, shape, paper(0.42 - 0.135 * away + 0.2 * layer * (0.5 + 0.12 * away)), 0.011);
    }
}

// Scene 2: every circle dances the same chain, a moment after its neighbour.
void circles(inout vec3 picture, vec2 p, float time, int layers) {
    for (int i = 0; i < layers; ++i) {
        float turn = float(i) / float(layers);
        Chain chain = chainFrom(time, 0.4 * turn - 0.2);
        float appeared = easeBack(nextRamp(chain, 0.4));
        float gathered = easeInOut(nextRamp(chain, 0.8));
        float opened = easeInOut(nextRamp(chain, 0.8));
        rest(chain, 0.3);
        float parted = easeInOut(nextRamp(chain, 1.2));

        float angle = TAU * turn + 0.25 * time + 0.8 * parted;
        vec2 onRing = (0.3 - 0.1 * opened + 0.09 * parted) * vec2(-cos(angle), sin(angle));
        vec2 centre = mix(vec2(1.44 * turn - 0.66, 0), onRing, gathered);
        float disc = circle(p - centre, 0.052 * appeared + 0.148 * opened - 0.09 * parted);
        // Like coloured light, the discs add up where they cross.
        vec3 colour = paper(0.18 + 0.55 * abs(turn - 0.5));
        float strength = mix(0.95, 0.14 + 0.3 * exp(30.0 * min(disc, 0.0)), opened - 0.4 * parted);
        picture += (1.0 - picture) * colour * (strength * cover(disc) + 0.05 * exp(-18.0 * abs(disc)));
        picture = mix(picture, IVORY, 0.8 * hairline(disc) * min(appeared, 1.0));
        float orbit = circle(p - (1.0 + 0.9 * gathered) * centre, 0.38 * appeared);
        picture = mix(picture, GOLD, 0.45 * min(appeared, 1.0) * hairline(orbit));
    }
}

// Scene 3: a sun whose rays and rings jump on the beat.
void beats(inout vec3 picture, vec2 p, float time, int layers) {
    float since = sinceBeat(time, BAR, tempo), jump = beatEnvelope(since);
    int beat = int(stepsPlayed(time - since, tempo) + 0.5);
    float radius = length(p), angle = atan(p.x, p.y);
    for (int i = 0; i < min(layers, 1); ++i) {
        const float BARS = 96.0;
        float bar = floor(angle / TAU * BARS + 0.5), aside = radius * (angle - bar * TAU / BARS);
        float level = (0.35 + 0.65 * valueNoise(vec2(0.23 * abs(bar), 3 * beat))) * (1.0 - 0.45 * mod(bar, 2.0));
        float wide = sin(bar * TAU / BARS), reach = 0.34 + (0.07 + 0.42 * wide * wide) * level * (0.45 + 0.55 * jump);
        picture += RED * (0.2 + 0.25 * jump) * exp(-5.0 * radius * radius);
        float shape = segment(vec2(radius, aside), vec2(0.33, 0), vec2(reach, 0)) - 0.012 * radius;
        lay(picture, shape, paper(0.52 - 0.9 * (radius - 0.33)), 0.008);
        picture = mix(picture, IVORY, cover(circle(vec2(radius - reach - 0.022, aside), 0.0035)));

        picture += GOLD * jump * min(8.0 * since, 1.0) * hairline(radius - 0.26 - 0.7 * easeOut(min(since, 1.0)));
        float ripple = (fract(22.0 * radius) - 0.5) / 22.0;
        picture += 0.14 * GOLD * smoothstep(0.4, 0.55, radius) * hairline(ripple);

        // A dial shows the bar itself: its beats, and the step that is playing.
        float mark = floor(angle / TAU * 16.0 + 0.5);
        bool playing = (int(mark) & 15) == (int(stepsPlayed(time, tempo)) & 15);
        float spot = length(vec2(radius - 0.295, radius * (angle - mark * TAU / 16.0)));
        picture = mix(picture, playing ? IVORY : GOLD, cover(spot - (hasBeat(BAR, int(mark)) ? 0.012 : 0.005)));
    }
    for (int i = 0; i < layers; ++i) {
        float layer = float(i), size = (0.235 - 0.046 * layer) * (1.0 + (0.1 + 0.07 * layer) * jump);
        lay(picture, radius - size, paper(0.08 + 0.13 * layer) * (1.0 + 0.5 * p.y), 0.03);
        picture = mix(picture, GOLD, hairline(radius - size));
    }
}

// Along the foot: the scene's number, the slots with the present one filling, and the local time.
void caption(inout vec3 picture, vec2 p, Slot slot, float halfWidth) {
    const float TALL = 0.028;
    picture = mix(picture, 0.6 * INK, cover(p.y - 0.045));
    picture = mix(picture, GOLD, hairline(p.y - 0.045));

    int hundredths = int(100.0 * slot.time + 0.01);
    int line[LINE_LENGTH] = int[](GLYPH_S, GLYPH_C, GLYPH_E, GLYPH_N, GLYPH_E, BLANK, digitGlyph(slot.scene), BLANK,
                                  BLANK, BLANK, BLANK, digitGlyph(hundredths / 100), BLANK, digitGlyph(hundredths / 10),
                                  digitGlyph(hundredths), BLANK);
    // The line's halves are pulled apart, to the two margins.
    float margin = (halfWidth - 0.06) / TALL;
    vec2 q = p / TALL;
    q.x = p.x < 0.0 ? min(q.x + margin, 9.0) : max(q.x - margin + 14.0, 9.0);
    float strokes = min(lineDistance(q, line), circle(q - vec2(12, -0.45), 0.04));
    picture = mix(picture, IVORY, cover((strokes - 0.055) * TALL));

    const float PITCH = 0.07;
    float index = clamp(floor(p.x / PITCH + 4.0), 0.0, 7.0), along = p.x / PITCH + 4.0 - index;
    float filled = index - float(slot.index) + (along - 0.1) / 0.8 - slot.time / slot.duration;
    float dash = segment(vec2(along * PITCH, p.y), vec2(0.1 * PITCH, 0), vec2(0.9 * PITCH, 0)) - 0.002;
    picture = mix(picture, mix(0.28 * IVORY, GOLD, cover(0.8 * PITCH * filled)), cover(dash));
}

void mainImage(out vec4 colour, in vec2 position) {
    pixel = 1.0 / iResolution.y;
    vec2 p = (position - 0.5 * iResolution.xy) * pixel - vec2(0, 0.045);
    Slot slot = slotAt(iTime * speed, DURATIONS, ORDER, pinned);

    // A scene that is not playing gets no layers. Without a GPU, that saves work where an `if` would not.
    ivec4 layers = LAYERS[slot.scene] * ivec4(equal(ivec4(slot.scene), ivec4(0, 1, 2, 3)));
    vec3 picture = GROUNDS[slot.scene];
    kaleidoscope(picture, p, slot.time + float(slot.index), layers[0]);
    squares(picture, p, slot.time, layers[1]);
    circles(picture, p, slot.time, layers[2]);
    beats(picture, p, slot.time, layers[3]);
    picture *= 1.0 - 0.3 * dot(p, p);
    caption(picture, p + vec2(0, 0.5), slot, 0.5 * iResolution.x * pixel);
    colour = vec4(picture, 1);
}
