// Lettering in the lower half of the quad, on a shade that fades out through the upper half.
uniform sampler2D uLettering;
uniform float uOpacity;
in vec2 vAcross;
out vec4 fragment;

void main() {
    vec3 ink = texture(uLettering, vec2(0.5 * vAcross.x + 0.5, vAcross.y + 1.0)).rgb;
    float shade = 0.72 * (1.0 - smoothstep(-0.6, 0.7, vAcross.y));
    fragment = uOpacity * vec4(ink, mix(shade, 1.0, ink.r));
}
