// What an author's loops ask before each round, once they are counted. This text precedes the author's.

const int MOST_ROUNDS = 1000000;  // in one pixel

uniform int uSuspectAfter = MOST_ROUNDS / 2;
uniform int uThree = 3;
uniform vec2 uLoopStride = vec2(1);  // so many of the picture's pixels for each that is drawn

int loopRounds = 0;
int loopSuspect = 0;  // the number of the first loop that ran suspiciously long
int loopLatest = 0;

vec4 loopFragCoord() { return vec4(floor(gl_FragCoord.xy * uLoopStride) + 0.5, gl_FragCoord.zw); }

bool loopGoesOn(int loop, int rounds) {
    if (loopSuspect == 0 && rounds > uSuspectAfter) loopSuspect = loop;
    if (loopRounds <= MOST_ROUNDS) loopLatest = loop;
    return ++loopRounds <= MOST_ROUNDS;
}

// The suspect; the last loop to run; whether we stopped the loops; and whether the driver did, as llvmpipe does
// without a word. After that it gives every loop one round only.
vec4 loopReport() {
    int granted = 0;
    for (int i = 0; i < uThree; ++i) granted += i;
    return vec4(loopSuspect, loopLatest, loopRounds > MOST_ROUNDS, granted != 3);
}
