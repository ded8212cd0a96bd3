// Cone marching: one cone for each block of rays finds how far they can all go before any comes near the surface.
#include "engine/works/field.glsl"
#include "engine/works/ray.glsl"

uniform float uBlock;
out float coneDepth;

void main() {
    startField();
    Ray ray = rayAt(gl_FragCoord.xy * uBlock);
    // Wide enough for the block's corner rays and their hit tolerance; a thinner cone would show as squares.
    float spread = 0.71 * (uBlock - 1.0) * uRayAngle + uPixelAngle;
    vec2 span = spanInOwnBox(ray.origin, ray.direction, spread * (length(inObject(ray.origin)) + length(uHalfSize)));

    float travelled = max(span.x, 0.9 * uNear * ray.unitsPerMetreDeep);
    for (int i = 0; i < 64 && travelled < span.y; ++i) {
        float radius = spread * travelled;
        detailSize = radius;
        float dist = field(ray.origin + travelled * ray.direction) - radius;
        travelled += max(dist, 0.0) / (1.0 + spread);
        if (dist < 0.5 * radius) break;
    }
    coneDepth = travelled;
}
