// Colour. Light adds and multiplies in linear values; a display, a colour picker and a canvas use sRGB.

// The sRGB curve, by a cubic that is right to within 0.002.
vec3 linearFromDisplay(vec3 colour) { return colour * (colour * (colour * 0.305306 + 0.682171) + 0.012523); }

vec3 displayFromLinear(vec3 light) {
    return mix(12.92 * light, 1.055 * pow(max(light, 1e-6), vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light));
}

float luminance(vec3 light) { return dot(light, vec3(0.2126, 0.7152, 0.0722)); }

// The gallery's tone map: any amount of light into 0..1, with a film's toe and shoulder. Bright colours whiten.
vec3 filmic(vec3 light) {
    light = mix(light, vec3(luminance(light)), 0.04);
    return light * (light + 0.035) / (light * (light + 0.47) + 0.06);
}

// A looping palette: each channel swings about `middle`, a `phase` of a turn apart.
vec3 cosinePalette(float t, vec3 middle, vec3 swing, vec3 phase) { return middle + swing * cos(6.2831853 * (t + phase)); }
