// What a surface is made of: a work's material() returns it, and a mesh has one.
struct Material {
    vec3 colour;      // in linear light
    float roughness;  // 0 is a mirror, 1 is chalk
    float metalness;  // 0 or 1, or a blend
    vec3 emission;
};
