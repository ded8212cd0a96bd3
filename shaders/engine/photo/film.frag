// The light of the camera's paths and of the lights' paths together.
uniform sampler2D uCameraLight, uSplats;
uniform float uSplatShare;
out vec4 fragment;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    fragment = max(texelFetch(uCameraLight, pixel, 0) + uSplatShare * texelFetch(uSplats, pixel, 0), 0.0);
}
