// One pass of a canvas. PAINT calls the author's function for it, and leaves its colour in `painted`.
out vec4 fragment;

void main() {
    startGlobals();
    vec4 painted = vec4(0, 0, 0, 1);
    PAINT;
#ifdef FAILED_ASSERTION
    const vec3 ALARMS[4] = vec3[](vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1), vec3(1, 1, 0));
    if (FAILED_ASSERTION >= 0) painted = vec4(ALARMS[min(FAILED_ASSERTION, 3)], 1);
#endif
#ifdef REPORT_LOOPS
    fragment = loopReport();
#else
    fragment = painted;
#endif
}
