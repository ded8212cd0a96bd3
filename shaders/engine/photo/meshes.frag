// The nearest triangle along each ray, with its material: the hall, its furniture, the models and the flat pictures.
#include "engine/common/tone_curve.glsl"
#include "engine/lighting/material.glsl"
#include "engine/hall/gilt.glsl"
#include "event_output.glsl"
#include "lib/colour.glsl"
#include "bvh.glsl"
#include "rays.glsl"

// studio::PhotoMeshes describes these tables.
uniform sampler2D uCorners, uMaterials, uAtlas;
uniform vec3 uEye;
uniform float uPixelAngle;

const float PANEL = 1.0, INSCRIPTION = 2.0;

vec4 tableTexel(sampler2D table, int row, int part) {
    return texelFetch(table, ivec2(6 * (row & 1023) + part, row >> 10), 0);
}

// `place` is a map's rectangle in the atlas. `width` is the share of the map that half a pixel covers.
vec3 mapped(vec4 place, vec2 uv, float width, vec3 missing) {
    vec2 texels = place.zw * vec2(textureSize(uAtlas, 0));
    vec3 value = textureLod(uAtlas, place.xy + place.zw * fract(uv), log2(width * sqrt(texels.x * texels.y) + 1e-9)).rgb;
    return place.z > 0.0 ? value : missing;
}

void main() {
    vec3 origin = rayOrigin().xyz, direction = rayDirection().xyz;
    TriangleHit hit = traceTriangles(origin, direction, direction == vec3(0) ? 0.0 : 1e9, false);
    int entry = max(hit.entry, 0);
    vec4 edge1 = treeTexel(entry, 1), edge2 = treeTexel(entry, 2);
    int triangle = max(int(edge1.w), 0), row = max(int(abs(edge2.w)) - 1, 0);
    vec3 point = treeTexel(entry, 0).xyz + hit.barycentric.x * edge1.xyz + hit.barycentric.y * edge2.xyz;

    vec3 shares = vec3(1.0 - hit.barycentric.x - hit.barycentric.y, hit.barycentric);
    mat3x4 normalsAndU = mat3x4(tableTexel(uCorners, triangle, 0), tableTexel(uCorners, triangle, 1), tableTexel(uCorners, triangle, 2));
    mat3x4 coloursAndV = mat3x4(tableTexel(uCorners, triangle, 3), tableTexel(uCorners, triangle, 4), tableTexel(uCorners, triangle, 5));
    vec4 normalAndU = normalsAndU * shares, colourAndV = coloursAndV * shares;
    vec2 uv = vec2(normalAndU.w, colourAndV.w), firstUv = vec2(normalsAndU[0].w, coloursAndV[0].w);
    vec2 uv1 = vec2(normalsAndU[1].w, coloursAndV[1].w) - firstUv, uv2 = vec2(normalsAndU[2].w, coloursAndV[2].w) - firstUv;

    vec3 area = cross(edge1.xyz, edge2.xyz);
    bool fromBehind = dot(area, direction) > 0.0;
    vec3 face = normalize(fromBehind ? -area : area), normal = normalize(normalAndU.xyz + 1e-6 * face);
    normal = dot(normal, face) < 0.0 ? -normal : normal;
    float uvArea = uv1.x * uv2.y - uv1.y * uv2.x;
    float width = 0.5 * uPixelAngle * distance(point, uEye) * sqrt(abs(uvArea) / length(area));

    // The tangent frame is the directions in which the map's coordinates grow.
    vec3 right = (edge1.xyz * uv2.y - edge2.xyz * uv1.y) * sign(uvArea), down = (edge2.xyz * uv1.x - edge1.xyz * uv2.x) * sign(uvArea);
    vec3 tilt = mapped(tableTexel(uMaterials, row, 3), uv, width, vec3(0.5, 0.5, 1)) - 0.5;
    normal = normalize(normal * tilt.z + (right * tilt.x - down * tilt.y) * inversesqrt(dot(right, right) + 1e-30));

    vec4 colour = tableTexel(uMaterials, row, 0), emission = tableTexel(uMaterials, row, 1);
    vec3 shown = mapped(tableTexel(uMaterials, row, 4), uv, width, vec3(1));
    colour.rgb *= colourAndV.rgb * linearFromDisplay(mapped(tableTexel(uMaterials, row, 2), uv, width, vec3(1)));
    float style = tableTexel(uMaterials, row, 5).x, letters = fromBehind ? 0.0 : shown.r;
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
