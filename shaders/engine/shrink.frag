// A smaller, smoothed copy of a picture. With GLARE, only of what is very bright, and neither a panel nor a NaN.
uniform sampler2D uSource;
uniform vec2 uPixelSize;
out vec4 fragment;

vec4 tap(float x, float y) {
    vec4 value = texture(uSource, (gl_FragCoord.xy + vec2(x, y)) * uPixelSize);
#ifdef GLARE
    bool glares = value.a < 0.2 && !any(isnan(value));
    return glares ? vec4(clamp(value.rgb - 1.0, 0.0, 8.0), 0.0) : vec4(0);
#else
    return value;
#endif
}

void main() {
    const float OFFSET = 0.3;
    fragment = 0.25 * (tap(-OFFSET, -OFFSET) + tap(OFFSET, -OFFSET) + tap(-OFFSET, OFFSET) + tap(OFFSET, OFFSET));
}
