// The pattern that a glowing work throws: a point light with a cube map for its gobo. It casts no shadows.
uniform samplerCube uGobo;
uniform vec4 uFlame;  // its place, and what a white surface a metre away shows of an emission of 1

vec3 goboLight(vec3 point, vec3 normal) {
    vec3 way = point - uFlame.xyz;
    float squared = dot(way, way) + 1e-6;
    // The falloff is softened near the flame, where the work's own glow is bright already.
    float falloff = uFlame.w * max(-dot(way, normal), 0.0) * inversesqrt(squared) / (squared + 6.0);
    return falloff * textureLod(uGobo, way * vec3(1, -1, -1), 0.0).rgb;
}
