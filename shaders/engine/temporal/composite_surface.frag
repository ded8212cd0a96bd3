// A layer of surfaces, composited by depth. The depth test at full size keeps the edge of whatever hides it sharp.
#include "layer.glsl"

uniform float uOutlineSharpness;  // steepens the coverage, which upscaling has blurred
uniform int uOverBlack;

void main() {
    vec4 light = layerLight();
    float coverage = clamp((light.a - 0.5) * uOutlineSharpness + 0.5, 0.0, 1.0);
    if (coverage < 0.004) discard;
    // Over black the outline can be blended before the tone map. Over the hall, the blending hardware does it after.
    vec3 encoded = encodeLight(unpremultiplied(light) * (uOverBlack != 0 ? coverage : 1.0));
    fragment = vec4(encoded * (uOverBlack != 0 ? 1.0 : coverage), coverage);
    gl_FragDepth = clamp(1.0 - uNear * layerInverseDepth(), 0.0, 1.0);
}
