// One pass of a canvas. PAINT calls the author's function for it, and leaves its colour in `painted`.
out vec4 fragment;

#ifdef CUBEMAP
uniform int uFace;
uniform float uFaceSide;

// Where this pixel lies on the cube, by OpenGL's layout of the faces.
vec3 faceDirection() {
    vec2 p = 2.0 * gl_FragCoord.xy / uFaceSide - 1.0;
    vec3 faces[6] = vec3[](vec3(1, -p.y, -p.x), vec3(-1, -p.y, p.x), vec3(p.x, 1, p.y), vec3(p.x, -1, -p.y), vec3(p.x, -p.y, 1), vec3(-p.x, -p.y, -1));
    vec3 direction = faces[0];
    for (int face = 1; face < 6; ++face) direction = face == uFace ? faces[face] : direction;
    return normalize(direction);
}
#endif

#ifdef SOUND
uniform int uFirstSample, uRowLength;
uniform float uSampleRate;

int sampleNumber() { return uFirstSample + int(gl_FragCoord.x) + uRowLength * int(gl_FragCoord.y); }
float sampleTime() { return float(sampleNumber()) / uSampleRate; }
#endif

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
