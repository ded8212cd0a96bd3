// Both hooks of a solid. It glows green if the engine's names hold what they should at 1 second, and red if not.
float sdf(vec3 p) { return length(p) - 0.8 - 0.1 * detailSize; }

Material material(vec3 p) {
    bool right = uTime == 1.0 && textureSize(uSound, 0) == ivec2(512, 2) && detailSize >= 0.0;
    return Material(vec3(0), 1.0, 0.0, right ? vec3(0, 1, 0) : vec3(1, 0, 0));
}
