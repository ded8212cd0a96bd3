// One pass of a canvas. PAINT calls the author's function for it, and leaves its colour in `painted`.
out vec4 fragment;

void main() {
    startGlobals();
    vec4 painted = vec4(0, 0, 0, 1);
    PAINT;
#ifdef REPORT_LOOPS
    fragment = loopReport();
#else
    fragment = painted;
#endif
}
