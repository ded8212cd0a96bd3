// A camera over a grid of samples, as player::View describes it.
uniform vec2 uClipFromSample;
uniform vec2 uFirstSample;  // of this grid, counted in the whole picture
uniform float uNear;
uniform float uPixelAngle;  // between neighbouring pixels of the finished picture, or less in a small still
uniform float uRayAngle;    // between neighbouring samples
uniform float uNoiseShift;

// The far plane is at infinity, so the depth buffer holds 1 - near / metres.
float metresDeep(float depth) { return uNear / max(1.0 - depth, 1e-12); }
float depthAt(float metres) { return 1.0 - uNear / metres; }

// Interleaved gradient noise: evenly spread from 0 to 1 over neighbouring samples.
float spatialNoise() {
    return fract(52.9829189 * fract(dot(gl_FragCoord.xy + uFirstSample, vec2(0.06711056, 0.00583715))));
}

// Interleaved gradient noise that is evenly spread over successive frames too.
float temporalNoise() { return fract(spatialNoise() + uNoiseShift); }
