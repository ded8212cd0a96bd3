// A canvas or a placard in the scene, as the light that the tone map will turn back into its own colours.
#include "change.glsl"
#include "lib/colour.glsl"
#include "surfaces.glsl"
#include "view.glsl"

uniform sampler2D uImage;
uniform vec3 uNormal;
uniform int uChange;
in vec2 vAcross;

void main() {
    vec3 light = lightForFilmic(exactLinearFromDisplay(texture(uImage, 0.5 * vAcross + 0.5, -0.3).rgb));
    Shading shading = Shading(vec3(0), vec3(0), light, uNormal, 1.0, 1.0, 1.0 / gl_FragCoord.w, 0.0);
    fragment = vec4(viewed(shading), PANEL + alphaFor(uChange));
    describeSurface(vec3(0), 1.0, uNormal, 1.0);
}
