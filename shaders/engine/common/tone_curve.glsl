// One rational curve for filmic() of lib/colour.glsl and then the sRGB curve. It is within one level in 255 of them.
const vec4 CURVE = vec4(1.05427, 0.040335, 0.26031, 0.004564);
const float WHITE = 4.07;  // the light at which the curve reaches 1
const float WHITENING = 0.08;

vec3 toneCurve(vec3 light) { return light * (CURVE.x * light + CURVE.y) / (light * (light + CURVE.z) + CURVE.w); }

// Light beyond WHITE also turns its colour towards white.
vec3 toneMap(vec3 light) {
    light = max(light, 0.0);
    return min(toneCurve(light + WHITENING * max(max(light.r, max(light.g, light.b)) - WHITE, 0.0)), 1.0);
}

vec3 inverseToneMap(vec3 colour) {
    vec3 a = CURVE.x - colour, b = CURVE.y - CURVE.z * colour;
    return (sqrt(b * b + 4.0 * CURVE.w * a * colour) - b) / (2.0 * a);
}
