#pragma title "Thirty Seconds"
#pragma about "A boat's day, in a film with no frames: eight shots, cut and timed by arithmetic on the clock alone."
#pragma aspect 1.6
#pragma period 7200
#define LINE_LENGTH 8
#include "lib/sequencing.glsl"

uniform int pinned = -1;      // [-1, 3] Pinned scene, or -1 for the film
uniform float speed = 1.0;    // [0, 2] Speed
uniform float tempo = 120.0;  // [60, 180] Beats a minute
uniform int folds = 12;       // [8, 20] Folds of the kaleidoscope

// Each scene plays twice, once by day and once by night.
const float DURATIONS[SLOT_COUNT] = float[](3.0, 5.0, 3.0, 4.0, 4.0, 5.0, 3.0, 3.0);
const int ORDER[SLOT_COUNT] = int[](3, 0, 1, 2, 1, 3, 2, 0);
const int BAR = 0x0581;

#include "sequence/scenes.glsl"
#include "sequence/stage.glsl"

// The titles: at the start, and at the end.
void titles(inout vec3 picture, vec2 p, Slot slot) {
    const int FIRST[LINE_LENGTH] = int[](GLYPH_O, GLYPH_N, GLYPH_E, BLANK, GLYPH_D, GLYPH_A, GLYPH_Y, BLANK);
    const int LAST[LINE_LENGTH] = int[](GLYPH_T, GLYPH_H, GLYPH_E, BLANK, GLYPH_E, GLYPH_N, GLYPH_D, BLANK);
    const float TALL = 0.05;
    float shown = slot.index == 0 ? ramp(slot.time, 0.2, 0.5) - ramp(slot.time, 2.4, 0.5)
                : slot.index == 7 ? ramp(slot.time, 1.0, 0.5) - ramp(slot.time, 2.6, 0.4) : 0.0;
    int line[LINE_LENGTH] = FIRST;
    if (slot.index > 0) line = LAST;
    vec2 q = (p - vec2(0, 0.39)) / TALL + vec2(3, shown > 0.0 ? 0.0 : 99.0);
    picture = mix(picture, IVORY, shown * cover((lineDistance(q, line) - 0.06) * TALL));
}

void mainImage(out vec4 colour, in vec2 position) {
    pixel = 1.0 / iResolution.y;
    vec2 screen = (position - 0.5 * iResolution.xy) * pixel;
    Slot slot = slotAt(iTime * speed, DURATIONS, ORDER, pinned);
    float hour = float(slot.index) + slot.time / slot.duration;  // from 0 to 8
    bool night = slot.index > 3;

    // The camera closes in on the town, and draws back as the day ends. The bay mirrors all that stands behind it.
    vec2 inWorld = screen * (1.0 - 0.06 * (1.0 - cos(TAU * hour / 8.0)));
    vec2 p = mirroredInBay(inWorld, hour);

    // A scene that is not playing gets no layers. Without a GPU, that saves work where an `if` would not.
    ivec4 plays = ivec4(equal(ivec4(slot.scene), ivec4(0, 1, 2, 3)));
    vec3 picture = sky(p, hour);
    sunAndMoon(picture, p, hour);
    kaleidoscope(picture, p, slot, night, 8 * plays[0]);
    sunrise(picture, p, slot, night ? 0 : plays[3]);
    fireworks(picture, p, slot.time, night ? 3 * plays[3] : 0);
    hills(picture, p, hour);
    circles(picture, p, slot, night, 9 * plays[2]);
    // A smaller town behind the first is its far side, in the haze.
    for (int row = 0; row < (slot.index > 1 ? 2 : 0); ++row) {
        vec3 behind = picture;
        town(picture, row == 0 ? vec2(0.02 - 1.3 * p.x, SHORE + 1.3 * (p.y - SHORE - 0.07)) : p - vec2(0, 0.012), slot, hour);
        picture = mix(picture, behind, row == 0 ? 0.55 : 0.0);
    }
    quay(picture, p, hour);
    bay(picture, inWorld, hour);
    boat(picture, inWorld, hour);
    titles(picture, screen, slot);
    colour = vec4(picture * (1.0 - 0.1 * dot(screen, screen)), 1);
}
