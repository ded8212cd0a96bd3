// A motion in pixels and a trust from 0 to 1, in four bytes: the cheapest texel that a CPU can fetch.
const float FASTEST_MOTION = 63.0;

vec4 packMotion(vec2 pixels, float trust) {
    vec2 steps = floor(clamp(pixels, -FASTEST_MOTION, FASTEST_MOTION) * 32.0 + 2048.5);
    vec2 coarse = floor(steps / 16.0), fine = steps - 16.0 * coarse;
    return vec4(vec3(coarse, 16.0 * fine.x + fine.y) / 255.0, sqrt(trust));
}

vec2 motionIn(vec4 texel) {
    vec3 bytes = floor(texel.rgb * 255.0 + 0.5);
    float fineX = floor(bytes.z / 16.0);
    return (16.0 * bytes.xy + vec2(fineX, bytes.z - 16.0 * fineX)) / 32.0 - 64.0;
}

float trustIn(vec4 texel) { return texel.a * texel.a; }
