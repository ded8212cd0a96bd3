// The camera, as every pass of one shot sees it.
uniform mat4 uViewFromClip;
uniform vec2 uClipFromPixel;
uniform vec2 uFirstPixel;  // of this tile, in the whole picture
uniform float uNear;
uniform float uPixelAngle;  // of one pixel of the finished frame
uniform float uRayAngle;    // between neighbouring rays
uniform float uNoiseShift;

// Where a pixel's ray is when it is one metre deep, in view space.
vec3 viewRayAt(vec2 pixel) {
    vec4 onNearPlane = uViewFromClip * vec4(pixel * uClipFromPixel - 1.0, -1.0, 1.0);
    return onNearPlane.xyz / -onNearPlane.z;
}

// The far plane is at infinity, so the depth buffer holds 1 - near / metres.
float metresDeep(float depth) { return uNear / max(1.0 - depth, 1e-12); }
float depthAt(float metres) { return 1.0 - uNear / metres; }

// Evenly spread from 0 to 1 over neighbouring pixels (interleaved gradient noise).
float pixelNoise() {
    return fract(52.9829189 * fract(dot(gl_FragCoord.xy + uFirstPixel, vec2(0.06711056, 0.00583715))));
}

// Evenly spread over successive shots too.
float shotNoise() { return fract(pixelNoise() + uNoiseShift); }
