// The light from works that glow. A solid or a medium stands in as a sphere, and a window as its rectangle.
#include "ambient_model.glsl"
#include "lib/shapes.glsl"
#include "limits.glsl"

// Eight vectors for each, as player::EmissiveLight::append describes them.
uniform vec4 uEmissiveLights[8 * MOST_EMISSIVE_LIGHTS];
uniform int uEmissiveLightCount;

// The share of a surface's sky that a sphere fills, weighted by the cosine.
float sphereFormFactor(vec3 way, float radius, vec3 normal) {
    float metres = length(way) + 1e-6, sine = min(radius / metres, 1.0);
    return sine * sine * wrappedCosine(dot(normal, way) / metres, sine);
}

// The angle between two unit vectors over its sine, times their cross product. Heitz's rational fit spares an acos.
vec3 edgeIntegral(vec3 from, vec3 to) {
    float cosine = dot(from, to), x = abs(cosine);
    float fit = (5.42031 + (3.12829 + 0.0902326 * x) * x) / (3.45068 + (4.18814 + x) * x);
    return cross(from, to) * (cosine > 0.0 ? fit : 3.1415927 * inversesqrt(max(1.0 - x * x, 1e-7)) - fit);
}

// Lambert's formula for a polygon: its dot product with a normal is the form factor. It is zero from behind.
vec3 rectangleFormFactor(vec3 way, vec3 right, vec3 up) {
    vec3 a = normalize(way - right - up), b = normalize(way - right + up);
    vec3 c = normalize(way + right + up), d = normalize(way + right - up);
    vec3 sum = edgeIntegral(a, b) + edgeIntegral(b, c) + edgeIntegral(c, d) + edgeIntegral(d, a);
    return dot(way, cross(right, up)) < 0.0 ? sum / 6.2831853 : vec3(0);
}

// The work's plinth shades what lies below its top, and its room's end walls what lies beyond them.
float emissiveVisibility(int at, vec3 point, vec3 way, float radius) {
    vec4 top = uEmissiveLights[at + 5], shape = uEmissiveLights[at + 6], room = uEmissiveLights[at + 7];
    float share = clamp((top.y - point.y) / max(way.y, 1e-3), 0.0, 1.0), blur = 0.8 * radius * share + 1e-3;
    vec2 crossing = mat2(shape.x, shape.y, -shape.y, shape.x) * (point.xz + share * way.xz - top.xz);
    float pastPlinth = point.y < top.y - 0.01 ? smoothstep(-blur, blur, rectangle(crossing, shape.zw)) : 1.0;

    share = (abs(point.z - room.x) - room.y) / max(abs(way.z), 1e-3);
    blur = radius * share + 0.02;
    return pastPlinth * (share > 0.0 ? 1.0 - smoothstep(-blur, blur, rectangle(point.xy + share * way.xy, room.zw)) : 1.0);
}

// What a white Lambertian surface shows.
vec3 emissiveLight(vec3 point, vec3 normal) {
    vec3 sum = vec3(0);
    for (int at = 0; at < 8 * min(uEmissiveLightCount, MOST_EMISSIVE_LIGHTS); at += 8) {
        vec4 sphere = uEmissiveLights[at], mean = uEmissiveLights[at + 1], x = uEmissiveLights[at + 2], y = uEmissiveLights[at + 3], z = uEmissiveLights[at + 4];
        vec3 way = sphere.xyz - point, opening = rectangleFormFactor(way, vec3(x.w, 0, z.w), vec3(0, y.w, 0));
        bool isWindow = y.w > 0.0;
        float formFactor = isWindow ? max(dot(opening, normal), 0.0) : sphereFormFactor(way, sphere.w, normal);
        vec3 radiance = mean.rgb - mat3(x.xyz, y.xyz, z.xyz) * normalize((isWindow ? opening : way) + vec3(0, 1e-9, 0));
        float fade = 1.0 - smoothstep(0.6, 1.0, length(way) / mean.w);
        sum += max(radiance, 0.0) * formFactor * fade * emissiveVisibility(at, point, way, sphere.w);
    }
    return sum;
}
