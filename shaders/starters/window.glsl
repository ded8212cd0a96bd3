#pragma title "Pearls at Dusk"
#pragma about "A plain that you can walk out onto."
#pragma bounds 1.4

// A uniform with a value is a parameter. Its comment gives its range and its label.
uniform float sunHeight = 0.12;  // [0, 0.6] Sun

// The distance to the ground and to what stands on it. The opening is at z = 0, and the world lies towards -Z.
float worldSdf(vec3 p) {
    vec2 cell = mod(p.xz, 7.0) - 3.5;
    return min(p.y + 1.4, length(vec3(cell, p.y + 0.4)) - 1.0);
}

vec3 sky(vec3 direction) {
    float sun = max(dot(direction, normalize(vec3(0.1, sunHeight, -1))), 0.0);
    vec3 air = mix(vec3(1.0, 0.45, 0.2), vec3(0.05, 0.15, 0.5), sqrt(abs(direction.y)));
    return air + vec3(1.0, 0.7, 0.4) * (0.5 * pow(sun, 30.0) + 8.0 * pow(sun, 3000.0));
}

// The light that a ray sees.
vec3 world(vec3 origin, vec3 direction) {
    hitDistance = 0.0;
    for (int i = 0; i < 64 && hitDistance < 80.0; ++i) {
        float room = worldSdf(origin + hitDistance * direction);
        hitDistance += room;
        if (room < detailSize * hitDistance) break;
    }
    vec3 p = origin + hitDistance * direction;
    vec2 cell = mod(p.xz, 7.0) - 3.5;
    bool ground = p.y < -1.3;
    vec3 normal = ground ? vec3(0, 1, 0) : normalize(vec3(cell.x, p.y + 0.4, cell.y));
    float shine = ground ? (0.2 + 0.2 * mod(floor(p.x) + floor(p.z), 2.0)) * smoothstep(0.3, 1.6, length(cell)) : 0.8;
    return mix(shine * sky(reflect(direction, normal)), sky(direction), smoothstep(0.0, 60.0, hitDistance));
}
