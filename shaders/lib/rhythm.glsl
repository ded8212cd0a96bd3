// A bar of 16 sixteenth notes, that repeats for ever. It is a bit mask, the lowest bit first.

const int BAR_STEPS = 16;

// The mask for a list of ones and zeros.
int barOf(int steps[BAR_STEPS]) {
    int bar = 0;
    for (int i = 0; i < BAR_STEPS; ++i) bar |= int(steps[i] != 0) << i;
    return bar;
}

float stepsPlayed(float time, float beatsPerMinute) { return time * (beatsPerMinute / 15.0); }

bool hasBeat(int bar, int stepNumber) { return (bar >> (stepNumber & BAR_STEPS - 1) & 1) == 1; }

// The seconds since the last beat, which may lie in the previous bar. A bar without beats gives 1e6.
float sinceBeat(float time, int bar, float beatsPerMinute) {
    float steps = stepsPlayed(time, beatsPerMinute);
    int now = int(floor(steps)), back = 0;
    while (back < BAR_STEPS && !hasBeat(bar, now - back)) ++back;
    return back < BAR_STEPS ? (float(back) + fract(steps)) * 15.0 / beatsPerMinute : 1e6;
}

// 1 on each beat, dying away until the next.
float beatEnvelope(float secondsSinceBeat) { return exp(-3.0 * secondsSinceBeat); }
