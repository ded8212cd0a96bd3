// Asks a 3D work's hooks once for each pixel, at points all over its box, and reports on their loops.
#include "box.glsl"

out vec4 fragment;

void main() {
    float index = floor(gl_FragCoord.x) + 64.0 * floor(gl_FragCoord.y);
    vec3 p = (2.0 * fract(0.5 + index * vec3(0.8191725, 0.6710436, 0.5497005)) - 1.0) * uHalfSize;
    detailSize = 0.002 * uHalfSize.y;
#ifdef HAS_sdf
    sdf(p);
#endif
#ifdef HAS_material
    material(p);
#endif
#ifdef HAS_medium
    medium(p);
#endif
#ifdef HAS_anisotropy
    anisotropy();
#endif
#ifdef HAS_refractiveIndex
    refractiveIndex();
#endif
#ifdef HAS_world
    world(p, normalize(p - vec3(0, 0, 2.0 * uHalfSize.y)));
#endif
#ifdef HAS_worldSdf
    worldSdf(p);
#endif
    fragment = loopReport();
}
