// A room's light as it is baked, and an analytic model of it for all that has none baked: a key light from the skylight
// and the washes, and what the wooden floor, the painted walls and the ceiling send back. Its factors are fitted to
// photographs of the built-in gallery.
uniform vec3 uWallColour;
uniform vec3 uRoomCentre;  // on its floor
uniform vec3 uRoomSize;    // up to its cornice
uniform float uDaylight;   // 1 is a usual day
uniform vec3 uPools;       // the mean light that the spotlights lay on the floor
uniform float uOpenSky;    // 1 for a work alone or in a user's own hall, where an even sky stands for the key light
uniform vec3 uKeyColour, uKeyDirection;

const vec3 SKY = vec3(0.55, 0.58, 0.64);
const vec3 FLOOR = vec3(0.174, 0.122, 0.075);
const vec3 CEILING = vec3(0.3, 0.25, 0.2);
const vec3 FLOOR_ALBEDO = vec3(0.37, 0.22, 0.125);
const vec3 COVE = vec3(0, 1.6, 0);  // the height that the ceiling adds, in the mean

// The spotlights' pools light a surface by one bounce off the floor, and more weakly by later ones.
vec3 bouncedSpotlight(vec3 normal) { return uPools * FLOOR_ALBEDO * (0.45 - 0.25 * normal.y); }

// A light map holds square roots of half of the light: in rgb with black walls, and in alpha what white paint adds.
// The three terms do not depend on the texel, so a vertex shader can work them out.
struct BakeTerms {
    float scale;
    vec3 paint;
    vec3 bounce;
};

BakeTerms bakeTerms(vec3 normal) {
    return BakeTerms(2.0 * uDaylight, mix(1.7, 0.9, max(normal.y, 0.0)) * uWallColour, 0.9 * bouncedSpotlight(normal));
}

vec3 bakedLight(vec4 texel, BakeTerms terms) {
    texel *= terms.scale * texel;
    return texel.rgb + texel.a * terms.paint + terms.bounce;
}

vec3 bakedLight(vec4 texel, vec3 normal) { return bakedLight(texel, bakeTerms(normal)); }

// A bake has no separate ambient occlusion, so dim places are taken for occluded.
float occlusionInBakedLight(vec3 light, float daylight) { return min(1.3 / max(daylight, 1e-3) * light.g + 0.2, 1.0); }

// The cosine of a round light, which sets smoothly behind the horizon. `sine` is of half its width.
float wrappedCosine(float cosine, float sine) {
    float risen = clamp(cosine + sine, 0.0, 2.0 * sine);
    return max(cosine, risen * risen / (4.0 * sine + 1e-6));
}

// The next two functions give what a white Lambertian surface facing that way shows.
vec3 keyLight(vec3 normal) {
    return uKeyColour * wrappedCosine(dot(normal, uKeyDirection), sqrt(max(1.0 - dot(uKeyDirection, uKeyDirection), 0.0)));
}

vec3 fillLight(vec3 normal) {
    vec3 above = mix(0.4 * CEILING + 0.15 * uWallColour, SKY, uOpenSky);
    vec3 level = mix(0.16 * CEILING + 0.4 * FLOOR + 0.17 * uWallColour, 0.36 * SKY + 0.4 * FLOOR + 0.145 * uWallColour, uOpenSky);
    return uDaylight * mix(level, normal.y > 0.0 ? above : FLOOR, abs(normal.y)) + 2.0 * bouncedSpotlight(normal);
}

vec3 ambientLight(vec3 normal) { return keyLight(normal) + fillLight(normal); }

// What a mirror in the middle of the room shows, blurred as the surface roughens.
vec3 reflectedRoom(vec3 direction, float roughness) {
    float blur = 0.03 + roughness;
    vec3 room = mix(0.8 * FLOOR, 0.4 * uWallColour, clamp((direction.y + 0.25) / blur + 0.5, 0.0, 1.0));
    room = mix(room, mix(CEILING, 0.7 * SKY, uOpenSky), clamp((direction.y - 0.45) / blur + 0.5, 0.0, 1.0));
    vec2 margin = direction.y * vec2(0.45, 0.75) - abs(direction.xz);
    float skylight = clamp(min(margin.x, margin.y) / blur + 0.5, 0.0, 1.0);
    return uDaylight * mix(room, (6.0 - 4.5 * roughness) * SKY, skylight);
}

// The room is taken for a box.
float distanceToWalls(vec3 from, vec3 direction) {
    vec3 halfSize = 0.5 * (uRoomSize + COVE), inRoom = from - uRoomCentre - vec3(0, halfSize.y, 0);
    vec3 ways = (halfSize - inRoom * sign(direction)) / (abs(direction) + 1e-6);
    return max(min(ways.x, min(ways.y, ways.z)), 0.05);
}

// What a mirror anywhere in the room shows: reflectedRoom() with parallax correction.
vec3 reflectedRoomFrom(vec3 from, vec3 direction, float roughness) {
    vec3 seen = from + direction * distanceToWalls(from, direction);
    return reflectedRoom(normalize(seen - uRoomCentre - vec3(0, 1.5, 0)), roughness);
}
