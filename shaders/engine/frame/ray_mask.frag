// Empties a layer's rays, and sets up their depth so that the early depth test skips those that can show nothing.
// A CPU runs a shader to its end even after `discard`, so only that test saves the work.
#include "engine/works/ray.glsl"

uniform sampler2D uSceneDepth;
uniform vec4 uSceneFromRay;  // a scale and an offset, to texture coordinates
uniform sampler2D uConeDepth;
uniform vec2 uConeDepthFromRay;

layout(location = 0) out vec4 light;
layout(location = 1) out float inverseDepth;

float sceneDepth(float x, float y) {
    return texture(uSceneDepth, (gl_FragCoord.xy + vec2(x, y)) * uSceneFromRay.xy + uSceneFromRay.zw).r;
}

void main() {
    Ray ray = rayAt(gl_FragCoord.xy);
    vec2 span = spanInBox(ray.origin, ray.direction, uHalfSize);
#ifdef CONE_DEPTH
    span.x = max(span.x, texture(uConeDepth, gl_FragCoord.xy * uConeDepthFromRay).r);
#endif
#ifdef OCCLUDERS
    // A ray is kept if the scene is open anywhere round it, so that the work reaches right up to an occluder's edge.
    float farthest = max(max(sceneDepth(-1.0, -1.0), sceneDepth(1.0, -1.0)), max(sceneDepth(-1.0, 1.0), sceneDepth(1.0, 1.0)));
    span.y = min(span.y, metresDeep(max(farthest, sceneDepth(0.0, 0.0))) * ray.unitsPerMetreDeep);
#endif
    light = vec4(0);
    inverseDepth = 0.0;
    gl_FragDepth = span.x < span.y ? 1.0 : 0.0;
}
