// Both hooks of a volume.
Medium medium(vec3 p) {
    float density = 4.0 * max(0.8 + 0.1 * sin(uTime) - length(p) - detailSize, 0.0);
    return Medium(vec3(density), vec3(0.1 * density), vec3(density * textureLod(uSound, vec2(0.1, 0.25), 0.0).r));
}

float anisotropy() { return -0.2; }
