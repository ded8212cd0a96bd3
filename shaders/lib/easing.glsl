// Easings shape a ramp. Each takes 0 to 0 and 1 to 1. "In" starts gently, and "out" ends gently.

float easeIn(float t) { return t * t * t; }
float easeOut(float t) { return 1.0 - easeIn(1.0 - t); }
float easeInOut(float t) { return t < 0.5 ? 0.5 * easeIn(2.0 * t) : 0.5 + 0.5 * easeOut(2.0 * t - 1.0); }

// Half a period of a cosine: the gentlest of these easings.
float easeSine(float t) { return 0.5 - 0.5 * cos(3.14159265 * t); }

// Overshoots by a tenth, and settles.
float easeBack(float t) {
    float left = 1.0 - t;
    return 1.0 + left * left * (1.70158 - 2.70158 * left);
}

// Oscillates about 1 and settles, as a damped spring does.
float easeElastic(float t) { return 1.0 - (1.0 - t) * exp2(-6.0 * t) * cos(6.0 * 3.14159265 * t); }

// Falls to its end and bounces three times, each a quarter as high as the last.
float easeBounce(float t) {
    t *= 2.75;  // in units of the first fall
    vec4 fromTop = t - vec4(0, 1.5, 2.25, 2.625);
    vec4 arcs = fromTop * fromTop + 1.0 - 1.0 / vec4(1, 4, 16, 64);
    return min(min(arcs.x, arcs.y), min(arcs.z, arcs.w));
}

// A falling smoothstep(), from 1 to 0. Swapping the edges of smoothstep() itself is undefined in GLSL.
float fadeOut(float from, float to, float x) { return 1.0 - smoothstep(from, to, x); }
