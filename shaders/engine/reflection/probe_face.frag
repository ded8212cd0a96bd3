// One face of a reflection probe, from a view of the scene. Where that shows nothing, it has the ambient model's room.
#include "engine/common/view_ray.glsl"
#include "engine/lighting/ambient_model.glsl"

uniform sampler2D uScene, uSceneDepth;
uniform mat4 uWorldFromView;
out vec4 fragment;

void main() {
    const float FARTHEST = 60.0;
    vec3 ray = mat3(uWorldFromView) * viewRayAt(gl_FragCoord.xy);
    float depth = texelFetch(uSceneDepth, ivec2(gl_FragCoord.xy), 0).r;
    vec3 light = texelFetch(uScene, ivec2(gl_FragCoord.xy), 0).rgb;
    light += depth < 1.0 ? vec3(0) : reflectedRoom(normalize(ray), 0.02);
    fragment = vec4(light, min(metresDeep(depth) * length(ray), FARTHEST));
}
