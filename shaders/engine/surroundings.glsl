// The room's light as a function of direction alone: a skylight above, coloured walls, a wooden floor.
uniform vec3 uWallColour;

const float DAYLIGHT = 0.55;  // scales the baked light and this sketch of it alike
const vec3 FROM_ABOVE = vec3(0.95, 1.0, 1.1);
const vec3 FROM_BELOW = vec3(0.26, 0.17, 0.1);

// What a white matte surface facing that way shows.
vec3 ambientLight(vec3 normal) {
    vec3 level = 0.26 * FROM_ABOVE + 0.3 * FROM_BELOW + 0.3 * uWallColour;
    return DAYLIGHT * mix(level, normal.y > 0.0 ? FROM_ABOVE : FROM_BELOW, abs(normal.y));
}

// What a mirror shows, blurred as the surface roughens.
vec3 reflectedRoom(vec3 direction, float roughness) {
    float blur = 0.03 + roughness;
    vec3 room = mix(0.8 * FROM_BELOW, 0.7 * uWallColour, clamp((direction.y + 0.25) / blur + 0.5, 0.0, 1.0));
    room = mix(room, 0.55 * FROM_ABOVE, clamp((direction.y - 0.45) / blur + 0.5, 0.0, 1.0));
    vec2 margin = direction.y * vec2(0.4, 0.9) - abs(direction.xz);
    float skylight = clamp(min(margin.x, margin.y) / blur + 0.5, 0.0, 1.0);
    return DAYLIGHT * mix(room, (4.0 - 2.5 * roughness) * FROM_ABOVE, skylight);
}
