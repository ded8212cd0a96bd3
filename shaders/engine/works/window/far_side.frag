// A window's world from within. It fills the view, but for the opening, where the hall already drawn shows.
#include "world.glsl"

bool isOpenAsFarAs(Ray ray, float end) {
    float travelled = 0.0;
    for (int i = 0; i < 48 && travelled < end; ++i) {
        detailSize = uPixelAngle * travelled;
        float dist = worldSdf(ray.origin + travelled * ray.direction);
        if (dist < 0.0) return false;
        travelled += max(dist, 0.03 * end);
    }
    return true;
}

void main() {
    Ray ray = rayAt(gl_FragCoord.xy);
    vec2 opening = meetOpening(ray);
    float unset = hitDistance;
    vec3 light = worldFrom(ray, 0.0);

    // A glowing rim marks the way back, from both sides.
    float rimWidth = 0.035 * uHalfSize.y;
    bool withinRim = opening.y < rimWidth && opening.x < hitDistance;
    // If world() does not say how far its ray went, the distance field must tell what hides the opening.
    withinRim = isOpenAsFarAs(ray, withinRim && hitDistance == unset ? opening.x : 0.0) && withinRim;
    if (withinRim && opening.y < 0.0 && ray.direction.z > 0.0) discard;

    bool onRim = withinRim && opening.y >= 0.0;
    writeWorld(ray, onRim ? vec3(3.0, 1.5, 0.35) * (1.1 - opening.y / rimWidth) : light, onRim ? opening.x : hitDistance);
}
