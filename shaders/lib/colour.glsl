// Colour. Light adds and multiplies in linear values; a display, a colour picker and a canvas use sRGB.

// The sRGB curve, by a cubic that is right to within 0.002.
vec3 linearFromDisplay(vec3 colour) { return colour * (colour * (colour * 0.305306 + 0.682171) + 0.012523); }

vec3 exactLinearFromDisplay(vec3 colour) {
    return mix(colour / 12.92, pow(max((colour + 0.055) / 1.055, 0.0), vec3(2.4)), step(0.04045, colour));
}

vec3 displayFromLinear(vec3 light) {
    return mix(12.92 * light, 1.055 * pow(max(light, 1e-6), vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light));
}

float luminance(vec3 light) { return dot(light, vec3(0.2126, 0.7152, 0.0722)); }

const float FILMIC_WHITE = 4.0;

// The gallery's tone map, with a film's toe and shoulder. It reaches 1 at FILMIC_WHITE; brighter colours whiten.
vec3 filmic(vec3 light) {
    light += 0.08 * max(max(light.r, max(light.g, light.b)) - FILMIC_WHITE, 0.0);
    return min(light * (light + 0.04) / (light * (0.885 * light + 0.481) + 0.076), 1.0);
}

// The inverse of filmic(): the light that the tone map turns into this linear colour.
vec3 lightForFilmic(vec3 colour) {
    vec3 a = 1.0 - 0.885 * colour, b = 0.04 - 0.481 * colour;
    return (sqrt(b * b + 0.304 * a * colour) - b) / (2.0 * a);
}

// A cosine palette, with a period of 1: each channel oscillates about `middle`, shifted by its `phase` in turns.
vec3 cosinePalette(float t, vec3 middle, vec3 swing, vec3 phase) {
    return middle + swing * cos(6.2831853 * (t + phase));
}
