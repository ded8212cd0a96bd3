// One shot's share of a still. Blending adds the shares up.
uniform sampler2D uPicture;
uniform float uShare;
out vec4 fragment;

void main() {
    fragment = uShare * vec4(texelFetch(uPicture, ivec2(gl_FragCoord.xy), 0).rgb, 1.0);
}
