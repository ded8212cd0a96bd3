// The means of a tile's camera paths so far.
uniform sampler2D uSums, uShadowLights, uThroughputs, uDirections;
uniform vec2 uFirstLane;
layout(location = 0) out vec4 light;  // a: how far it is a source of bloom
layout(location = 1) out float coverage;

void main() {
    ivec2 lane = ivec2(gl_FragCoord.xy - uFirstLane);
    float unfinished = texelFetch(uDirections, lane, 0).xyz == vec3(0) ? 0.0 : 0.5;
    float paths = max(texelFetch(uThroughputs, lane, 0).w - unfinished, 1.0);
    vec4 mean = texelFetch(uSums, lane, 0) / paths;
    light = vec4(mean.rgb, max(1.0 - texelFetch(uShadowLights, lane, 0).a / paths, 0.0));
    coverage = clamp(1.0 - mean.a, 0.0, 1.0);
}
