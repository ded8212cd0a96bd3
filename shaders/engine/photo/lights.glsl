// The lights that the path tracer samples. Each row of studio::PhotoLights' table is a list of them.
#include "directions.glsl"
#include "engine/lighting/spot_profile.glsl"

uniform sampler2D uLightTable;

const float SPOT = 0.0;      // a small sphere
const float SKYLIGHT = 1.0;  // a rectangle that stands for an emissive mesh just behind it
const float WASH = 2.0;      // a rectangle with a narrow beam, which no ray sees

struct Light {
    float kind;
    vec3 centre;
    vec3 colour;  // a rectangle's radiance, or what a white surface shows at a spotlight's full strength
    float size;   // a spotlight's radius, or the tangent of half a wash's beam
    vec4 first;   // a rectangle's half width, or a cone's apex and its distance to its work
    vec4 second;  // a rectangle's half height, or a cone's axis over its slope, and its reach
};

int lightCount(int list) { return int(texelFetch(uLightTable, ivec2(0, list), 0).x); }
float farEndOfRoom(int list) { return texelFetch(uLightTable, ivec2(0, list), 0).y; }

Light lightAt(int list, int number) {
    ivec2 at = ivec2(1 + 4 * number, list);
    vec4 centre = texelFetch(uLightTable, at, 0), colour = texelFetch(uLightTable, at + ivec2(1, 0), 0);
    return Light(centre.w, centre.xyz, colour.rgb, colour.a, texelFetch(uLightTable, at + ivec2(2, 0), 0),
                 texelFetch(uLightTable, at + ivec2(3, 0), 0));
}

float spotShare(Light light, vec3 point) {
    vec3 fromApex = point - light.first.xyz, axis = normalize(light.second.xyz);
    float depth = dot(fromApex, axis), offAxis = 0.5 * length(cross(fromApex, light.second.xyz)) / max(depth, 1e-9);
    return spotCone(offAxis, depth, light.second.w) * spotFalloff(point - light.centre, light.first.w);
}

// One direction from a point to a light.
struct LightRay {
    vec3 direction;
    float metres;
    vec3 radiance;
    float density;  // with which the light samples that direction
    float kind;
};

// A direction that the light has sampled, and the light as the ray `along` meets it, with no radiance if it misses.
void raysToLight(Light light, vec3 point, vec2 random, vec3 along, out LightRay sampled, out LightRay met) {
    vec3 way = light.centre - point;
    float squared = max(dot(way, way), 1e-20), radius2 = light.size * light.size;

    float drop = dropOfCone(min(radius2 / squared, 1.0)), spotDensity = 1.0 / (2.0 * ONE_PI * drop);
    vec3 towards = way * inversesqrt(squared), aside = cross(along, way);
    LightRay spot = LightRay(basisAbout(towards) * fromDrop(drop * random.x, random.y), max(sqrt(squared) - light.size, 1e-9),
                             ONE_PI * spotDensity * light.colour * spotShare(light, point), spotDensity, SPOT);
    bool meetsSpot = dot(aside, aside) < radius2 && dot(along, way) > 0.0;

    vec3 right = light.first.xyz, up = light.second.xyz, area = 4.0 * cross(right, up);
    vec3 reach = way + (2.0 * random.x - 1.0) * right + (2.0 * random.y - 1.0) * up, direction = normalize(reach);
    float facing = -dot(direction, area), tangent = length(cross(direction, area)) / max(facing, 1e-9);
    float beam = facing <= 0.0 ? 0.0 : light.kind == WASH ? max(1.0 - tangent / light.size, 0.0) : 1.0;
    float alongFacing = -dot(along, area), metres = -dot(way, area) / max(alongFacing, 1e-9);
    vec3 onPlane = along * metres - way;
    bool meetsSky = light.kind == SKYLIGHT && alongFacing > 0.0 && metres > 0.0 &&
                    abs(dot(onPlane, right)) < dot(right, right) && abs(dot(onPlane, up)) < dot(up, up);

    sampled = LightRay(direction, length(reach), beam * light.colour, dot(reach, reach) / max(facing, 1e-9), light.kind);
    met = LightRay(along, metres, float(meetsSky) * light.colour, metres * metres / max(alongFacing, 1e-9), light.kind);
    if (light.kind == SPOT) {
        sampled = spot;
        met = LightRay(along, spot.metres, float(meetsSpot) * spot.radiance, spotDensity, SPOT);
    }
}
