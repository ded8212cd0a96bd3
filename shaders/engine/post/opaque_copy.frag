// A picture with an alpha of 1, as an effect expects its input.
uniform sampler2D uSource;
out vec4 fragment;

void main() {
    fragment = vec4(texelFetch(uSource, ivec2(gl_FragCoord.xy), 0).rgb, 1.0);
}
