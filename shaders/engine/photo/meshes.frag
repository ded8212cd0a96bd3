// The nearest triangle along each ray, with its material: the hall, its furniture, the models and the flat pictures.
#include "engine/common/tone_curve.glsl"
#include "engine/lighting/material.glsl"
#include "engine/hall/gilt.glsl"
#include "event_output.glsl"
#include "lib/colour.glsl"
#include "bvh.glsl"
#include "rays.glsl"

uniform vec3 uEye;
uniform float uPixelAngle;

const float PANEL = 1.0, INSCRIPTION = 2.0;

// The share of a map that half a pixel covers, at a point of a triangle that has that area and those coordinates.
float footprintAt(vec3 point, float area, mat3x2 uvs) {
    return 0.5 * uPixelAngle * distance(point, uEye) * sqrt(abs(determinant(mat2(uvs[1] - uvs[0], uvs[2] - uvs[0]))) / area);
}

void main() {
    vec3 origin = rayOrigin().xyz, direction = rayDirection().xyz;
    TriangleHit hit = traceTriangles(origin, direction, direction == vec3(0) ? 0.0 : 1e9, false);
    int entry = max(hit.entry, 0);
    vec4 edge1 = treeTexel(entry, 1), edge2 = treeTexel(entry, 2);
    int triangle = max(int(edge1.w), 0), row = max(int(abs(edge2.w)) - 1, 0);
    vec3 point = treeTexel(entry, 0).xyz + hit.barycentric.x * edge1.xyz + hit.barycentric.y * edge2.xyz;

    vec3 shares = vec3(1.0 - hit.barycentric.x - hit.barycentric.y, hit.barycentric);
    vec3 smoothNormal = (mat3x4(cornerTexel(triangle, 0), cornerTexel(triangle, 1), cornerTexel(triangle, 2)) * shares).xyz;
    vec3 paint = (mat3x4(cornerTexel(triangle, 3), cornerTexel(triangle, 4), cornerTexel(triangle, 5)) * shares).rgb;

    vec3 area = cross(edge1.xyz, edge2.xyz);
    bool fromBehind = dot(area, direction) > 0.0;
    vec3 face = normalize(fromBehind ? -area : area), normal = normalize(smoothNormal + 1e-6 * face);
    normal = dot(normal, face) < 0.0 ? -normal : normal;

    vec3 maps[4] = vec3[](vec3(1), vec3(0.5, 0.5, 1), vec3(1), vec3(1));
    mat3x2 uvs = cornerUvs(triangle, row, NORMAL_MAP);
    vec2 uv1 = uvs[1] - uvs[0], uv2 = uvs[2] - uvs[0];
    for (int map = 0; map < 4; ++map) {
#ifdef MAPPED
        uvs = cornerUvs(triangle, row, map);
#endif
        maps[map] = mapTexel(row, map, uvs * shares, footprintAt(point, length(area), uvs), vec4(maps[map], 1)).rgb;
    }

    // The tangent frame is the directions in which the map's coordinates grow.
    float side = sign(uv1.x * uv2.y - uv1.y * uv2.x);
    vec3 right = (edge1.xyz * uv2.y - edge2.xyz * uv1.y) * side, down = (edge2.xyz * uv1.x - edge1.xyz * uv2.x) * side;
    vec3 tilt = maps[NORMAL_MAP] - 0.5;
    normal = normalize(normal * tilt.z + (right * tilt.x - down * tilt.y) * inversesqrt(dot(right, right) + 1e-30));

    vec4 colour = materialTexel(row, 0) * vec4(paint * linearFromDisplay(maps[COLOUR_MAP]), maps[ROUGHNESS_MAP].g);
    vec4 emission = materialTexel(row, 1) * vec4(1, 1, 1, maps[ROUGHNESS_MAP].b);
    vec3 shown = maps[EMISSION_MAP];
    float style = materialTexel(row, 2).x, letters = fromBehind ? 0.0 : shown.r;
    emission.rgb *= style == PANEL ? inverseToneMap(fromBehind ? vec3(0) : shown) : linearFromDisplay(shown);

    bool lettering = style == INSCRIPTION && hit.entry >= 0;
    float clearance = 2e-5 * (1.0 + length(point));
    Event event = eventAt(hit.entry < 0 ? ESCAPED : lettering ? PASSED : SURFACE, hit.metres,
                          point + face * (lettering ? -clearance : clearance));
    event.normal = normal;
    event.material = Material(colour.rgb, colour.a, emission.a, hit.entry < 0 ? vec3(0) : lettering ? GILT * letters : emission.rgb);
    event.weight = vec3(lettering ? 1.0 - letters : 1.0);
    event.isPanel = float(style == PANEL && hit.entry >= 0);
    writeEvent(event);
}
