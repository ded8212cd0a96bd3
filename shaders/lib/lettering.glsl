// A font of sixteen segments. A glyph is a bit mask, and each of its hexadecimal digits lights four segments:
//
//   0x000F bars     0x00F0 sides    0x0F00 cross    0xF000 diagonals
//     -1- -2-         1     2            4              1   2
//                                     -1- -2-
//     -4- -8-         4     8            8              4   8
#include "shapes.glsl"

// GLSL's arrays have fixed lengths. For another, define this before the #include.
#ifndef LINE_LENGTH
#define LINE_LENGTH 16
#endif

const int BLANK = 0;
const int GLYPH_A = 0x03F3, GLYPH_B = 0x0EAF, GLYPH_C = 0x005F, GLYPH_D = 0x0CAF, GLYPH_E = 0x015F, GLYPH_F = 0x0153,
          GLYPH_G = 0x02DF, GLYPH_H = 0x03F0, GLYPH_I = 0x0C0F, GLYPH_J = 0x00EC, GLYPH_K = 0xA150, GLYPH_L = 0x005C,
          GLYPH_M = 0x30F0, GLYPH_N = 0x90F0, GLYPH_O = 0x00FF, GLYPH_P = 0x0373, GLYPH_Q = 0x80FF, GLYPH_R = 0x8373,
          GLYPH_S = 0x128F, GLYPH_T = 0x0C03, GLYPH_U = 0x00FC, GLYPH_V = 0x6050, GLYPH_W = 0xC0F0, GLYPH_X = 0xF000,
          GLYPH_Y = 0x3800, GLYPH_Z = 0x600F;

// From 0 for A to 25 for Z.
int letterGlyph(int letter) {
    const int LETTERS[26] = int[](GLYPH_A, GLYPH_B, GLYPH_C, GLYPH_D, GLYPH_E, GLYPH_F, GLYPH_G, GLYPH_H, GLYPH_I,
                                  GLYPH_J, GLYPH_K, GLYPH_L, GLYPH_M, GLYPH_N, GLYPH_O, GLYPH_P, GLYPH_Q, GLYPH_R,
                                  GLYPH_S, GLYPH_T, GLYPH_U, GLYPH_V, GLYPH_W, GLYPH_X, GLYPH_Y, GLYPH_Z);
    return LETTERS[clamp(letter, 0, 25)];
}

// A number's last digit. A slash tells 0 from O, and a slanted spine S from 5.
int digitGlyph(int number) {
    const int DIGITS[10] = int[](0x60FF, 0x0C0D, 0x036F, 0x02AF, 0x03B0, 0x039F, 0x03DF, 0x2803, 0x03FF, 0x03BF);
    return DIGITS[abs(number) % 10];
}

const vec2 GLYPH_SIZE = vec2(0.6, 1);
const float GLYPH_ADVANCE = 1.0;  // from one character to the next

// The distance to the centre line of the nearest lit segment, at most 1, for a glyph centred on the origin. Subtract
// half the stroke's width from it.
float glyphDistance(vec2 p, int glyph) {
    float nearest = 1.0;
    for (int i = 0; glyph >> i != 0 && i < 16; ++i) {
        int group = i >> 2, member = i & 3;
        vec2 corner = 0.5 * GLYPH_SIZE * vec2((member & 1) == 0 ? -1 : 1, member < 2 ? 1 : -1);
        vec2 from = corner * vec2(group == 1, group == 0);
        vec2 to = group != 2 ? corner : member < 2 ? vec2(corner.x, 0) : vec2(0, -sign(corner.x) * 0.5 * GLYPH_SIZE.y);
        if ((glyph >> i & 1) == 1) nearest = min(nearest, segment(p, from, to));
    }
    return nearest;
}

// The same for a line whose first glyph stands about the origin. It is exact up to a distance of 0.7. One loop over
// the two nearest characters compiles quickly, whereas a call for each character can take minutes.
float lineDistance(vec2 p, int line[LINE_LENGTH]) {
    int left = int(floor(p.x / GLYPH_ADVANCE));
    int end = abs(p.y) < 1.2 * GLYPH_SIZE.y ? min(left + 2, LINE_LENGTH) : 0;
    float nearest = 1.0;
    for (int i = max(left, 0); i < end; ++i) {
        nearest = min(nearest, glyphDistance(p - vec2(float(i) * GLYPH_ADVANCE, 0), line[i]));
    }
    return nearest;
}
