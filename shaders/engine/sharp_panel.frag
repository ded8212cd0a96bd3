// A canvas or a placard again, at the frame's full size, wherever the shot saw it with nothing in front.
#include "change.glsl"

uniform sampler2D uImage, uPicture;
uniform vec2 uPixelSize, uShift;
in vec2 vAcross;
out vec4 fragment;

void main() {
    vec3 colour = texture(uImage, 0.5 * vAcross + 0.5, -0.3).rgb;
    if (!isPanel(texture(uPicture, gl_FragCoord.xy * uPixelSize + uShift).a)) discard;
    fragment = vec4(colour, 0.1);
}
