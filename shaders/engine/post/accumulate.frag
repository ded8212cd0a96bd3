// One sample's share of a still, in linear light. Blending adds the shares up. A NaN becomes black here.
uniform sampler2D uScene;
uniform float uShare;
out vec4 fragment;

void main() {
    vec4 light = texelFetch(uScene, ivec2(gl_FragCoord.xy), 0);
    fragment = uShare * mix(clamp(light, 0.0, 1000.0), vec4(0), isnan(light));
}
