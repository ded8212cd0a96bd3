// A window's world from within. It fills the view, but for the opening, where the hall already drawn shows.
#include "other_world.glsl"

bool isOpenAsFarAs(Ray ray, float end) {
    float travelled = 0.0;
    for (int i = 0; i < 48 && travelled < end; ++i) {
        detailSize = uPixelAngle * travelled;
        float room = worldSdf(ray.origin + travelled * ray.direction);
        if (room < 0.0) return false;
        travelled += max(room, 0.03 * end);
    }
    return true;
}

void main() {
    loadParameters(float(uZero));
    Ray ray = rayAt(gl_FragCoord.xy);
    vec2 opening = meetOpening(ray);
    // A glowing rim marks the way back, from both sides.
    float rimWidth = 0.05 * uHalfSize.y;
    bool withinRim = opening.y < rimWidth;
    withinRim = isOpenAsFarAs(ray, withinRim ? opening.x : 0.0) && withinRim;
    if (withinRim && opening.y < 0.0 && ray.origin.z < 0.0) discard;

    vec3 light = worldFrom(ray, 0.0);
    bool onRim = withinRim && opening.y >= 0.0;
    show(ray, onRim ? vec3(3.0, 1.7, 0.5) * (1.1 - opening.y / rimWidth) : light, onRim ? opening.x : hitDistance);
}
