// Marches one cone for each block of rays, and writes how far it got before it came near the surface.
#include "ray.glsl"

uniform int uBlock;
out float headStart;

void main() {
    vec2 pixel = gl_FragCoord.xy * float(uBlock);
    Ray ray = rayAt(pixel);
    // Wide enough for the block's corner rays and their hit tolerance; a thinner cone would show as squares.
    float spread = 0.71 * float(uBlock - 1) * uRayAngle + uPixelAngle;
    vec2 span = spanInBox(ray.origin, ray.direction, uHalfSize + spread * (length(ray.origin) + length(uHalfSize)));
    float end = min(span.y, distanceToScene(ray, pixel));

    float travelled = max(span.x, 0.9 * uNear * ray.unitsPerMetreDeep);
    for (int i = 0; i < 64 && travelled < end; ++i) {
        float radius = spread * travelled;
        detailSize = radius;
        float room = sdf(ray.origin + travelled * ray.direction) - radius;
        travelled += max(room, 0.0) / (1.0 + spread);
        if (room < 0.5 * radius) break;
    }
    headStart = travelled;
}
