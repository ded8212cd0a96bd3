// Every hook of a glass, with the engine's uTime, uSound and detailSize, and the fields of its two structs.
#pragma title "Orb"
#pragma author "Anonymous"
#pragma about "The gallery file replaces this."
#pragma bounds 1.25
#pragma light 2, 3, 1
#pragma period 60

uniform float radius = 0.9;  // [0.1, 1] Radius
uniform int ripples = 8;     // [0, 16] Ripples
uniform bool glows = false;  // Glows
uniform vec3 tint = vec3(1);

float sdf(vec3 p) {
    float ripple = detailSize < 0.02 ? 0.01 * sin(float(ripples) * p.y + uTime) : 0.0;
    return 0.8 * (length(p) - radius + ripple);
}

Material material(vec3 p) {
    Material result = Material(tint, 0.1, 0.0, vec3(0));
    result.emission = float(glows) * result.colour * (result.roughness + result.metalness);
    return result;
}

Medium medium(vec3 p) {
    Medium result = Medium(tint, 1.0 - tint, vec3(0));
    result.emission = textureLod(uSound, vec2(0.1, 0.25), 0.0).r * (result.scattering + result.absorption);
    return result;
}

float anisotropy() { return 0.5; }

float refractiveIndex() { return 1.4; }
