// Asks a 3D work's hooks once for each pixel, at points all over its box. It reports on their loops, or on their NaNs.
#include "box.glsl"

uniform int uFindsNan = 0;
out vec4 fragment;  // for NaNs: the point, and a bit for each hook, in the order of srcs/render/works/nan_trial.cpp

bool anyNan(vec3 v) { return any(isnan(v)); }

void main() {
    float index = floor(gl_FragCoord.x) + 64.0 * floor(gl_FragCoord.y);
    vec3 p = (2.0 * fract(0.5 + index * vec3(0.8191725, 0.6710436, 0.5497005)) - 1.0) * uHalfSize;
    detailSize = 0.002 * uHalfSize.y;
    int nans = 0;
#ifdef HAS_sdf
    nans += isnan(sdf(p)) ? 1 : 0;
#endif
#ifdef HAS_material
    Material surface = material(p);
    nans += anyNan(surface.colour + surface.emission + surface.roughness + surface.metalness) ? 2 : 0;
#endif
#ifdef HAS_medium
    Medium here = medium(p);
    nans += anyNan(here.scattering + here.absorption + here.emission) ? 4 : 0;
#endif
#ifdef HAS_anisotropy
    nans += isnan(anisotropy()) ? 8 : 0;
#endif
#ifdef HAS_refractiveIndex
    nans += isnan(refractiveIndex()) ? 16 : 0;
#endif
#ifdef HAS_world
    nans += anyNan(world(p, normalize(p - vec3(0, 0, 2.0 * uHalfSize.y)))) ? 32 : 0;
#endif
#ifdef HAS_worldSdf
    nans += isnan(worldSdf(p)) ? 64 : 0;
#endif
#ifdef HAS_diveSdf
    startDive(p, vec3(0));
    nans += isnan(diveSdf(vec3(0))) ? 128 : 0;
#endif
    fragment = uFindsNan != 0 ? vec4(p, nans) : loopReport();
}
