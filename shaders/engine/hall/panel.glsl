// A flat picture on a quad, filtered over the whole pixel in one go.
uniform sampler2D uImage;
uniform int uTaps;
uniform vec2 uJitter;
uniform float uFootprint;
in vec2 vAcross;

// Anisotropic filtering, by taps along the longer axis of the pixel's footprint. The jitter is undone, so that all
// the samples of a pixel agree, and light letters on a dark ground do not thicken when they are averaged.
vec4 filteredImage() {
    vec2 alongX = 0.5 * uFootprint * dFdx(vAcross), alongY = 0.5 * uFootprint * dFdy(vAcross), size = vec2(textureSize(uImage, 0));
    vec2 middle = 0.5 * vAcross + 0.5 + uJitter.x * alongX + uJitter.y * alongY;
    float widthX = length(alongX * size), widthY = length(alongY * size), taps = float(uTaps);
    vec2 major = widthX > widthY ? alongX : alongY;
    float level = log2(max(max(widthX, widthY) / taps, min(widthX, widthY))) - 0.5;
    vec4 sum = vec4(0);
    for (float tap = 0.5; tap < taps; ++tap) sum += textureLod(uImage, middle + 0.8 * (tap / taps - 0.5) * major, level);
    return sum / taps;
}
