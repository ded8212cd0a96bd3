// A camera over a grid of samples, as render::View describes it.
uniform mat4 uViewFromClip;
uniform vec2 uClipFromSample;
uniform vec2 uFirstSample;  // of this grid, counted in the whole picture
uniform float uNear;
uniform float uPixelAngle;  // between neighbouring pixels of the finished picture, or less in a small still
uniform float uRayAngle;    // between neighbouring samples
uniform float uNoiseShift;

// Where a sample's ray is when it is one metre deep, in view space.
vec3 viewRayAt(vec2 position) {
    vec4 onNearPlane = uViewFromClip * vec4(position * uClipFromSample - 1.0, -1.0, 1.0);
    return onNearPlane.xyz / -onNearPlane.z;
}

// The far plane is at infinity, so the depth buffer holds 1 - near / metres.
float metresDeep(float depth) { return uNear / max(1.0 - depth, 1e-12); }
float depthAt(float metres) { return 1.0 - uNear / metres; }

// Interleaved gradient noise: evenly spread from 0 to 1 over neighbouring samples.
float spatialNoise() {
    return fract(52.9829189 * fract(dot(gl_FragCoord.xy + uFirstSample, vec2(0.06711056, 0.00583715))));
}

// The same noise, evenly spread over successive frames too.
float temporalNoise() { return fract(spatialNoise() + uNoiseShift); }
