#pragma title "Red Morning"
#pragma about "A woodblock print with no wood. It has a top and a bottom, so that the marble can turn it over."
#pragma aspect 1.0
#include "lib/easing.glsl"
#include "lib/noise.glsl"
#include "lib/operators.glsl"
#include "lib/shapes.glsl"

uniform float sunHeight = 0.2;  // [-0.1, 0.35] Height of the sun
uniform float swell = 1.0;      // [0.4, 1.6] Height of the waves

// The inks are in the display's colours.
const vec3 PAPER = vec3(0.97, 0.9, 0.76), AMBER = vec3(0.97, 0.68, 0.33), RED = vec3(0.85, 0.17, 0.1),
           INDIGO = vec3(0.05, 0.13, 0.3), BLUE = vec3(0.16, 0.43, 0.6);

float pixel;  // in the picture's heights

float cover(float shape) { return clamp(0.5 - shape / pixel, 0.0, 1.0); }

// A line as a knife would cut it, about a pixel wide at the least.
float cut(float shape, float width) { return clamp((width - abs(shape)) / pixel + 0.5, 0.0, min(2.0 * width / pixel, 1.0)); }

vec3 sky(vec2 p) {
    vec3 picture = mix(mix(PAPER, AMBER, smoothstep(-0.1, 0.3, p.y)), vec3(0.87, 0.4, 0.27), smoothstep(0.25, 0.55, p.y));
    vec2 fromSun = p - vec2(0.14, sunHeight);
    float sun = circle(fromSun, 0.17), rays = (fract(atan(fromSun.y, fromSun.x + 1e-9) * 45.0 / PI) - 0.5) * length(fromSun) * PI / 45.0;
    picture = mix(picture, PAPER, 0.5 * cut(rays, 0.0022 * exp(-4.0 * sun)));
    vec3 ink = mix(RED, vec3(0.95, 0.38, 0.14), fadeOut(-0.2, 0.1, fromSun.y));
    return mix(picture, ink * (1.0 - 0.15 * cut((fract(sun * 70.0) - 0.5) / 70.0, 0.0008)), cover(sun));
}

vec3 mountain(vec3 picture, vec2 p) {
    float slope = p.y + 0.16 - 0.37 * exp(-4.2 * max(abs(p.x + 0.2), 0.035)) + 0.006 * valueNoise(90.0 * p.xx);
    // Gullies fan out from above the summit, and the snow runs down them.
    float bearing = 26.0 * (p.x + 0.2) / (0.33 - min(p.y, 0.3)) + 1.2 * valueNoise(40.0 * p);
    float gully = valueNoise(vec2(bearing, 0.5)), snowLine = 0.03 + 0.09 * gully;
    vec3 ink = mix(mix(BLUE, INDIGO, smoothstep(-0.16, 0.02, p.y)), PAPER, cover(snowLine - p.y));
    ink = mix(ink, BLUE, 0.55 * smoothstep(0.0, 0.03, valueNoise(vec2(bearing + 0.35, 0.5)) - gully - 0.05));
    return mix(mix(picture, INDIGO, cover(0.7 * slope - 0.002)), ink, cover(0.7 * slope));
}

// A bank of mist is three rounded bars that run into each other, and it fades downwards.
vec3 mist(vec3 picture, vec2 p) {
    for (int i = 0; i < 3; ++i) {
        vec2 q = p - (i == 0 ? vec2(0.33, 0.075) : i == 1 ? vec2(-0.4, 0.33) : vec2(-0.36, -0.035));
        float bank = min(segment(q, vec2(-0.15, 0), vec2(0.2, 0)), segment(q, vec2(-0.03, 0.036), vec2(0.13, 0.036)));
        bank = smoothUnion(bank, segment(q, vec2(-0.22, -0.036), vec2(0.05, -0.036)), 0.012) - 0.017;
        float shown = 0.35 + 0.65 * smoothstep(-0.06, 0.03, q.y);
        picture = mix(mix(picture, mix(AMBER, PAPER, shown), shown * cover(bank)), 0.75 * AMBER, shown * cut(bank, 0.0009));
    }
    return picture;
}

// A skein of geese crosses the sun. Each wing is the sliver between two circles.
vec3 geese(vec3 picture, vec2 p) {
    float number = clamp(floor((p.x + 0.12) / 0.065 + 0.5), 0.0, 7.0), size = 0.03 - 0.0018 * number;
    vec2 q = rotation(0.25) * (p - vec2(0.065 * number - 0.12, 0.24 + 0.024 * abs(number - 2.0))) / size;
    q.x = abs(q.x);
    q.y -= q.x * (0.7 * hash(int(number)) - 0.1);
    float wings = max(circle(q - vec2(0.5, -0.25), 0.56), -circle(q - vec2(0.55, -0.55), 0.7));
    return mix(picture, INDIGO, cover(size * min(wings, circle(q, 0.11))));
}

// Rows of fans, each over the last and larger: the old pattern for waves.
vec3 sea(vec3 picture, vec2 p) {
    for (int row = 0; row < 9; ++row) {
        float near = float(row), size = 0.04 * pow(1.2, near), crest = -0.03 - 0.075 * pow(1.245, near);
        vec2 q = vec2((fract(p.x / (2.0 * size) + 0.5 * near) - 0.5) * 2.0 * size, max((p.y - crest) / swell + size, 0.0));
        float fan = circle(q, 1.08 * size), groove = (abs(fract(fan / size * 4.0 + 0.5) - 0.5) - 0.13) * size / 4.0;
        vec3 ink = mix(mix(BLUE, INDIGO, 0.12 * near - 0.7 * fan / size), PAPER, 0.85 * cover(groove));
        picture = mix(picture, ink, cover(fan));
    }
    return picture;
}

void mainImage(out vec4 colour, in vec2 position) {
    pixel = 1.0 / iResolution.y;
    vec2 p = (position - 0.5 * iResolution.xy) * pixel;
    float grain = valueNoise(p * vec2(14, 420));
    colour = vec4(sea(geese(mist(mountain(sky(p), p), p), p), p) * (0.97 + 0.05 * grain), 1);
}
