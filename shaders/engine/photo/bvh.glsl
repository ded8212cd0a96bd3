// Stackless traversal of core::Bvh. Boxes and triangles share one list, so all lanes run the same short loop.
// HAS_ALPHA is for a scene with cut-outs.
#include "mesh_surfaces.glsl"
#include "random.glsl"

uniform sampler2D uBvh;
uniform int uEntriesInOrder;
uniform int uOrderMask;  // 7 if the tree has an order for each octant of directions, or else 0

struct TriangleHit {
    float metres;
    int entry;  // -1 for a miss
    vec2 barycentric;
};

vec4 treeTexel(int entry, int part) { return texelFetch(uBvh, ivec2(3 * (entry & 1023) + part, entry >> 10), 0); }

// A shadow ray ends at the first triangle that casts a shadow, and any other ray at the nearest.
TriangleHit traceTriangles(vec3 origin, vec3 direction, float limit, bool shadowRay) {
    const float SEAM = 2e-5;  // Triangles overlap by this much, so that no ray slips between two.
    vec3 perMetre = 1.0 / (direction + vec3(equal(direction, vec3(0))) * 1e-12);
    int octant = int(direction.x < 0.0) + 2 * int(direction.y < 0.0) + 4 * int(direction.z < 0.0);
    int first = (octant & uOrderMask) * uEntriesInOrder, end = limit > 0.0 ? first + uEntriesInOrder : first;
    TriangleHit hit = TriangleHit(limit, -1, vec2(0));
    for (int entry = first; entry < end;) {
        vec4 a = treeTexel(entry, 0), b = treeTexel(entry, 1), c = treeTexel(entry, 2);
        bool isBox = b.w < 0.0;

        vec3 toLow = (a.xyz - origin) * perMetre, toHigh = (b.xyz - origin) * perMetre;
        vec3 entering = min(toLow, toHigh), leaving = max(toLow, toHigh);
        bool missesBox = max(max(entering.x, entering.y), max(entering.z, 0.0)) >
                         min(min(leaving.x, leaving.y), min(leaving.z, hit.metres));

        // Möller and Trumbore's test, of the corner a and the edges b and c.
        vec3 offset = origin - a.xyz, p = cross(direction, c.xyz), q = cross(offset, b.xyz);
        vec3 found = vec3(dot(offset, p), dot(direction, q), dot(c.xyz, q)) / dot(b.xyz, p);
        bool meets = !isBox && found.x >= -SEAM && found.y >= -SEAM && found.x + found.y <= 1.0 + SEAM &&
                     found.z > 0.0 && found.z < hit.metres && (!shadowRay || c.w > 0.0);
#ifdef HAS_ALPHA
        uvec3 bits = floatBitsToUint(found);
        float chance = float(hashed(bits.x + hashed(bits.y + hashed(bits.z))) >> 8) / 16777216.0;
        meets = meets && isCovered(int(b.w), int(abs(c.w)) - 1, found.xy, (dot(b.xyz, p) < 0.0) != shadowRay, chance);
#endif
        hit.metres = meets ? found.z : hit.metres;
        hit.entry = meets ? entry : hit.entry;
        hit.barycentric = meets ? found.xy : hit.barycentric;
        entry = meets && shadowRay ? end : isBox && missesBox ? int(a.w) : entry + 1;
    }
    return hit;
}
