// Ramps turn a time into progress from 0 to 1, for mix() or an easing.

// 0 before the start, 1 after the duration, linear between. With no duration, it is a step.
float ramp(float time, float start, float duration) {
    return duration > 0.0 ? clamp((time - start) / duration, 0.0, 1.0) : step(start, time);
}

// Ramps that follow each other. Each is given only its duration, so changing one moves all that come after it.
struct Chain {
    float time;  // since the last link ended
};

// Start one for each object. Different starts stagger them.
Chain chainFrom(float time, float start) { return Chain(time - start); }

float nextRamp(inout Chain chain, float duration) {
    float progress = ramp(chain.time, 0.0, duration);
    chain.time -= duration;
    return progress;
}

void rest(inout Chain chain, float duration) { chain.time -= duration; }
