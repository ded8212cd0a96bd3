// The scene as it is seen from below the floor, in linear light.
#include "engine/common/view_ray.glsl"

uniform sampler2D uScene, uSceneDepth;
uniform mat4 uWorldFromView;
out vec4 fragment;  // a: the share of the ray that lies above the floor, by which a rough floor blurs it

void main() {
    float metres = metresDeep(texelFetch(uSceneDepth, ivec2(gl_FragCoord.xy), 0).r);
    float rise = metres * (mat3(uWorldFromView) * viewRayAt(gl_FragCoord.xy)).y;
    float share = clamp(1.0 + uWorldFromView[3].y / max(rise, 1e-3), 0.0, 1.0) * float(metres < 1e3);
    fragment = vec4(texelFetch(uScene, ivec2(gl_FragCoord.xy), 0).rgb, share);
}
