// A motion in pixels, and a trust and a leeway from 0 to 1, in four bytes: the cheapest texel that a CPU can fetch.
const float FASTEST_MOTION = 63.0;

vec4 packMotion(vec2 pixels, float trust, float leeway) {
    vec2 steps = floor(clamp(pixels, -FASTEST_MOTION, FASTEST_MOTION) * 32.0 + 2048.5);
    vec2 coarse = floor(steps / 16.0), fine = steps - 16.0 * coarse;
    vec2 roots = floor(15.0 * sqrt(vec2(trust, leeway)) + vec2(0.5, 0.99));
    return vec4(coarse, 16.0 * fine.x + fine.y, 16.0 * roots.x + roots.y) / 255.0;
}

vec2 motionIn(vec4 texel) {
    vec3 bytes = floor(texel.rgb * 255.0 + 0.5);
    float fineX = floor(bytes.z / 16.0);
    return (16.0 * bytes.xy + vec2(fineX, bytes.z - 16.0 * fineX)) / 32.0 - 64.0;
}

vec2 trustAndLeewayIn(vec4 texel) {
    float bits = floor(texel.a * 255.0 + 0.5), high = floor(bits / 16.0);
    vec2 roots = vec2(high, bits - 16.0 * high) / 15.0;
    return roots * roots;
}
