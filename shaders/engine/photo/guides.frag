// The colour and the normal that each path first meets, which guide the denoiser. Blending adds them up.
#include "event_input.glsl"

uniform sampler2D uOrigins, uDirections;
uniform vec2 uFirstLane;
uniform float uShare;
layout(location = 0) out vec4 albedo;
layout(location = 1) out vec4 normal;

void main() {
    ivec2 lane = ivec2(gl_FragCoord.xy - uFirstLane);
    Event event = readEvent(lane);
    bool first = texelFetch(uOrigins, lane, 0).w == 0.0 && texelFetch(uDirections, lane, 0).xyz != vec3(0);
    vec3 colour = event.index > 0.0 || event.kind > SURFACE ? vec3(1) : event.kind == SURFACE ? event.material.colour : vec3(0);
    vec3 glow = event.material.emission / (event.material.emission + 1.0);
    albedo = vec4(first && event.kind != ESCAPED ? uShare * min(colour + glow, 1.0) : vec3(0), 0.0);
    normal = vec4(first && event.kind == SURFACE ? uShare * event.normal : vec3(0), 0.0);
}
