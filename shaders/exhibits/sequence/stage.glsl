// What is there in every shot: the sky, the hills, the bay and the boat. `hour` runs from 0 to 8, by one in each slot.
#include "paper.glsl"

vec3 sky(vec2 p, float hour) {
    float day = ramp(hour, 0.3, 1.5) - ramp(hour, 3.0, 1.3), glow = ramp(hour, -0.3, 0.6) - ramp(hour, 4.4, 0.8) + 0.5 * ramp(hour, 7.4, 0.6);
    vec3 high = mix(mix(INK, vec3(0.3, 0.17, 0.36), glow), vec3(0.22, 0.62, 0.8), day);
    vec3 low = mix(mix(vec3(0.1, 0.18, 0.34), vec3(1.0, 0.52, 0.28), glow), vec3(0.98, 0.9, 0.72), day);
    vec3 picture = mix(low, high, easeOut(ramp(p.y, SHORE, 1.1)));

    ivec2 cell = ivec2(floor(22.0 * p));
    float random = hash(cell), star = circle(fract(22.0 * p) - 0.2 - 0.6 * fract(vec2(13, 71) * random), 0.05 * random) / 22.0;
    return mix(picture, IVORY, cover(star) * step(0.6, random) * darkness(hour) * (0.6 + 0.4 * sin(9.0 * TAU * hour / 8.0 + 99.0 * random)));
}

// Between their own shots, the sun sinks to the right and the moon comes up from the left.
void sunAndMoon(inout vec3 picture, vec2 p, float hour) {
    float sinking = ramp(hour, 2.0, 2.8), rising = ramp(hour, 4.6, 2.4);
    vec2 sun = ZENITH + vec2(0.6 * easeOut(sinking), 0.5 * sinking - 0.95 * sinking * sinking);
    vec2 moon = ZENITH + vec2(-0.62 * (1.0 - rising * rising * rising), -0.42 + 1.5 * rising - 1.08 * rising * rising);
    float disc = circle(p - (hour < 4.7 ? sun : moon), 0.07);
    vec3 colour = hour < 4.7 ? mix(mix(GOLD, IVORY, ramp(hour, 1.9, 0.4)), vec3(1.0, 0.6, 0.25), sinking * sinking) : IVORY;
    float shown = step(1.0, hour) * (1.0 - ramp(hour, 7.7, 0.3));
    picture = mix(picture, colour, shown * max(cover(disc), 0.3 * exp(-9.0 * max(disc, 0.0))));
}

void hills(inout vec3 picture, vec2 p, float hour) {
    for (int i = 0; i < 3; ++i) {
        float near = float(i), ridge = valueNoise(vec2((4.0 + near) * p.x + 0.05 * near * sin(TAU * hour / 8.0), 7.0 * near + 3.0));
        float height = SHORE + (0.02 + 0.3 * abs(p.x)) * (1.0 - 0.27 * near) * (0.45 + 0.75 * ridge);
        vec3 colour = mix(mix(vec3(0.5, 0.62, 0.62), TEAL, 0.5 * near), INK * (2.2 - 0.6 * near), darkness(hour));
        lay(picture, 0.85 * (p.y - height), colour, 0.02);
    }
}

// Below the shore, the point whose reflection is seen there.
vec2 mirroredInBay(vec2 p, float hour) {
    float depth = max(SHORE - p.y, 0.0);
    float ripple = sin(60.0 * sqrt(depth) * 3.0 - 3.0 * TAU * hour) * (0.6 + 0.4 * sin(11.0 * p.x + 90.0 * depth));
    return p + vec2(0.06 * depth * ripple, 2.5 * depth);
}

// The quay has arches, through which the water runs in under the town.
void quay(inout vec3 picture, vec2 p, float hour) {
    float reach = 1.0 * easeOut(ramp(hour, 2.0, 0.2)) * (1.0 - ramp(hour, 7.8, 0.2));
    float wall = rectangle(p - vec2(0, SHORE), vec2(reach, 0.02)) + 0.05 * max(1.0 - 20.0 * reach, 0.0);
    float arch = circle(vec2(fract(p.x / 0.116) - 0.5, (p.y - SHORE + 0.03) / 0.116), 0.39) * 0.116;
    vec3 stone = mix(mix(vec3(0.8, 0.68, 0.55), 2.0 * INK, darkness(hour)), INK, 0.8 * cover(arch));
    lay(picture, wall, stone, 0.006);
}

void bay(inout vec3 picture, vec2 p, float hour) {
    vec3 water = mix(0.8 * TEAL, INK, darkness(hour));
    picture = mix(picture, water, cover(p.y - SHORE) * (0.3 + 1.5 * (SHORE - p.y)));
    // Glitter lies under the sun or the moon.
    float source = hour < 4.7 ? 0.6 * easeOut(ramp(hour, 2.0, 2.8)) : -0.62 * (1.0 - easeIn(ramp(hour, 4.6, 2.4)));
    float lane = exp(-abs(p.x - source) / (0.04 + 0.5 * max(SHORE - p.y, 0.0))) * smoothstep(0.0, 0.3, abs(hour - 4.7));
    float glitter = valueNoise(vec2(28.0 * p.x + 2.0 * sin(TAU * hour), 230.0 * p.y)) + 0.42 * lane;
    picture = mix(picture, mix(GOLD, IVORY, 0.7), 0.75 * cover(p.y - SHORE + 0.02) * smoothstep(0.98, 1.04, glitter));
}

// It sails in by day, lies off the town for the festival, and sails on.
void boat(inout vec3 picture, vec2 p, float hour) {
    Chain voyage = chainFrom(hour, -0.3);
    float arrived = easeSine(nextRamp(voyage, 3.8));
    rest(voyage, 2.0);
    float left = easeSine(nextRamp(voyage, 3.0));
    vec2 q = p - vec2(-0.78 + 0.48 * arrived + 1.35 * left, -0.37);
    float afloat = q.y > 0.0 ? 1.0 : 0.3;
    q = rotation(0.05 * sin(2.0 * TAU * hour)) * vec2(q.x, q.y > 0.0 ? q.y : -1.6 * q.y);

    float hull = max(circle(q - vec2(0, 0.125), 0.15), q.y - 0.026 - 1.2 * q.x * q.x);
    float mainsail = max(max(q.x + 0.004, 0.042 - q.y), circle(q - vec2(0.2, -0.02), 0.3));
    float jib = max(max(0.006 - q.x, 0.04 - q.y), 0.88 * q.x + 0.47 * q.y - 0.095);
    float shade = 1.0 - 0.45 * darkness(hour), lamp = length(q - vec2(-0.095, 0.055));
    picture = mix(picture, shade * RED, afloat * cover(mainsail));
    picture = mix(picture, shade * IVORY, afloat * cover(jib));
    picture = mix(picture, 0.5 * INK, afloat * cover(min(hull, segment(q, vec2(0), vec2(0, 0.215)) - 0.002)));
    picture += GOLD * afloat * darkness(hour) * (cover(lamp - 0.005) + 0.5 * exp(-45.0 * lamp));
}
