// A layer of surfaces, composited by depth. The depth test at full size keeps the edge of whatever hides it sharp.
#include "layer.glsl"

uniform float uOutlineSharpness;  // steepens the coverage, which upscaling has blurred
uniform float uBehind;           // the light that the scene is taken to have behind an outline

void main() {
    vec4 light = layerLight();
    float coverage = clamp((light.a - 0.5) * uOutlineSharpness + 0.5, 0.0, 1.0);
    if (coverage < 0.004) discard;
    // The blending hardware works after the tone map. This makes up for that, exactly where the scene has that light.
    vec3 blended = encodeLight(mix(vec3(uBehind), unpremultiplied(light), coverage));
    fragment = vec4(blended - (1.0 - coverage) * (uToneMapped != 0 ? toneCurve(vec3(uBehind)) : vec3(uBehind)), coverage);
    gl_FragDepth = clamp(1.0 - uNear * layerInverseDepth(), 0.0, 1.0);
}
