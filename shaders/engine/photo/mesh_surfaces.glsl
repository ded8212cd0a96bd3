// The tables of the triangles' corners and materials, which studio::PhotoMeshes describes, and the maps in their atlas.
// MAPPED is for a scene in which a map has a mapping of its own.
#include "engine/hall/mapping.glsl"

uniform sampler2D uCorners, uSecondUvs, uMaterials, uAtlas;

const int COLOUR_MAP = 0, NORMAL_MAP = 1, EMISSION_MAP = 2, ROUGHNESS_MAP = 3;

vec4 cornerTexel(int triangle, int part) { return texelFetch(uCorners, ivec2(6 * (triangle & 1023) + part, triangle >> 10), 0); }
vec4 materialTexel(int row, int part) { return texelFetch(uMaterials, ivec2(15 * (row & 255) + part, row >> 8), 0); }

// The coordinates of a triangle's three corners in one of its material's maps.
mat3x2 cornerUvs(int triangle, int row, int map) {
    mat3x2 uvs;
    for (int i = 0; i < 3; ++i) {
        uvs[i] = vec2(cornerTexel(triangle, i).w, cornerTexel(triangle, 3 + i).w);
#ifdef MAPPED
        vec2 second = texelFetch(uSecondUvs, ivec2(3 * (triangle & 1023) + i, triangle >> 10), 0).xy;
        uvs[i] = mappedUv(materialTexel(row, 7 + 2 * map), materialTexel(row, 8 + 2 * map), vec4(uvs[i], second));
#endif
    }
    return uvs;
}

// `width` is the share of the map that half a pixel covers.
vec4 mapTexel(int row, int map, vec2 uv, float width, vec4 missing) {
    vec4 place = materialTexel(row, 3 + map);
    vec2 texels = place.zw * vec2(textureSize(uAtlas, 0)), within = fract(uv);
#ifdef MAPPED
    int modes = int(materialTexel(row, 8 + 2 * map).w);
    ivec2 wrap = ivec2(modes, modes / 3) % 3;
    within = mix(within, clamp(uv, 0.0, 0.999999), equal(wrap, ivec2(1)));
    within = mix(within, 1.0 - abs(2.0 * fract(0.5 * uv) - 1.0), equal(wrap, ivec2(2)));
    within = modes >= 9 ? (floor(within * texels) + 0.5) / max(texels, 1.0) : within;
#endif
    vec4 value = textureLod(uAtlas, place.xy + place.zw * within, log2(width * sqrt(texels.x * texels.y) + 1e-9));
    return place.z > 0.0 ? value : missing;
}

// Whether a ray stops at that point of a triangle. `chance`, from 0 to 1, decides for a material that blends.
bool isCovered(int triangle, int row, vec2 barycentric, bool fromBehind, float chance) {
    vec4 style = materialTexel(row, 2);
    vec2 uv = cornerUvs(triangle, row, COLOUR_MAP) * vec3(1.0 - barycentric.x - barycentric.y, barycentric);
    float alpha = style.y * mapTexel(row, COLOUR_MAP, uv, 0.0, vec4(1)).a;
    return style.z >= 0.0 ? alpha >= style.z : alpha > (fromBehind && style.w > 0.0 ? 0.98 : chance);
}
