// An analytic model of the room's light, for all that has none baked: a skylight above, coloured walls, a wooden floor.
uniform vec3 uWallColour;
uniform vec3 uRoomCentre;  // on its floor
uniform float uDaylight;   // scales the baked light and this model of it alike

const vec3 FROM_ABOVE = vec3(0.95, 1.0, 1.1);
const vec3 FROM_BELOW = vec3(0.3, 0.21, 0.13);
const vec3 ROOM = vec3(5.5, 6.0, 5.7);  // half its width, its height, and half its length

// A light map holds the square root of a quarter of the light.
vec3 bakedLight(vec3 texel) { return 4.0 * uDaylight * texel * texel; }

// A bake has no separate ambient occlusion, so dim places are taken for occluded.
float occlusionInBakedLight(vec3 light) { return min(0.75 / max(uDaylight, 1e-3) * light.g + 0.2, 1.0); }

// What a white Lambertian surface facing that way shows.
vec3 ambientLight(vec3 normal) {
    vec3 level = 0.36 * FROM_ABOVE + 0.4 * FROM_BELOW + 0.25 * uWallColour;
    return uDaylight * mix(level, normal.y > 0.0 ? FROM_ABOVE : FROM_BELOW, abs(normal.y));
}

// What a mirror in the middle of the room shows, blurred as the surface roughens.
vec3 reflectedRoom(vec3 direction, float roughness) {
    float blur = 0.03 + roughness;
    vec3 room = mix(0.8 * FROM_BELOW, 0.7 * uWallColour, clamp((direction.y + 0.25) / blur + 0.5, 0.0, 1.0));
    room = mix(room, 0.7 * FROM_ABOVE, clamp((direction.y - 0.45) / blur + 0.5, 0.0, 1.0));
    vec2 margin = direction.y * vec2(0.45, 0.75) - abs(direction.xz);
    float skylight = clamp(min(margin.x, margin.y) / blur + 0.5, 0.0, 1.0);
    return uDaylight * mix(room, (6.0 - 4.5 * roughness) * FROM_ABOVE, skylight);
}

// The room is taken for a box.
float distanceToWalls(vec3 from, vec3 direction) {
    vec3 halfSize = ROOM * vec3(1, 0.5, 1), inRoom = from - uRoomCentre - vec3(0, halfSize.y, 0);
    vec3 ways = (halfSize - inRoom * sign(direction)) / (abs(direction) + 1e-6);
    return max(min(ways.x, min(ways.y, ways.z)), 0.05);
}

// What a mirror anywhere in the room shows: reflectedRoom() with parallax correction.
vec3 reflectedRoomFrom(vec3 from, vec3 direction, float roughness) {
    vec3 seen = from + direction * distanceToWalls(from, direction);
    return reflectedRoom(normalize(seen - uRoomCentre - vec3(0, 1.5, 0)), roughness);
}
