// One sample's share of a still's coverage. What is opaque has written its depth, and a medium only its alpha.
uniform sampler2D uScene, uSceneDepth;
uniform float uShare;
out float coverage;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    coverage = uShare * (texelFetch(uSceneDepth, pixel, 0).r < 1.0 ? 1.0 : clamp(texelFetch(uScene, pixel, 0).a, 0.0, 1.0));
}
