// Both hooks of a window, and hitDistance. It is green if the engine's names hold what they should at 1 second.
#pragma bounds 1.4
#pragma aspect 0.75

float worldSdf(vec3 p) { return p.y + 1.4; }

vec3 world(vec3 origin, vec3 direction) {
    if (direction.y < 0.0) hitDistance = worldSdf(origin) / -direction.y;
    bool right = uTime == 1.0 && textureSize(uSound, 0) == ivec2(512, 2) && detailSize > 0.0;
    return right ? vec3(0, 1, 0) : vec3(1, 0, 0);
}
