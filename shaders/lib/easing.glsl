// Easings shape a ramp. Each takes 0 to 0 and 1 to 1. "In" starts gently, and "out" ends gently.

float easeIn(float t) { return t * t * t; }
float easeOut(float t) { return 1.0 - easeIn(1.0 - t); }
float easeInOut(float t) { return t < 0.5 ? 0.5 * easeIn(2.0 * t) : 0.5 + 0.5 * easeOut(2.0 * t - 1.0); }

// Half a swing of a pendulum: the gentlest.
float easeSine(float t) { return 0.5 - 0.5 * cos(3.14159265 * t); }

// Overshoots by a tenth, and settles.
float easeBack(float t) {
    float left = 1.0 - t;
    return 1.0 + left * left * (1.70158 - 2.70158 * left);
}

// Rings about its end, as a spring does.
float easeElastic(float t) { return 1.0 - (1.0 - t) * exp2(-6.0 * t) * cos(6.0 * 3.14159265 * t); }

// Falls to its end and bounces three times, each a quarter as high as the last.
float easeBounce(float t) {
    t *= 2.75;  // in units of the first fall
    vec4 fromTop = t - vec4(0, 1.5, 2.25, 2.625);
    vec4 arcs = fromTop * fromTop + 1.0 - 1.0 / vec4(1, 4, 16, 64);
    return min(min(arcs.x, arcs.y), min(arcs.z, arcs.w));
}

// smoothstep() the other way, from 1 down to 0. GLSL leaves that undefined with its edges swapped.
float fadeOut(float from, float to, float x) { return 1.0 - smoothstep(from, to, x); }
