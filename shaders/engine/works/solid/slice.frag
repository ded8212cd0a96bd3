// A solid's distance field on a plane: contours on a tinted pane outside the solid, and on its cut face inside.
#include "engine/common/tone_map.glsl"
#include "engine/works/field.glsl"

uniform mat4 uObjectFromQuad;
in vec2 vAcross;
out vec4 fragment;

void main() {
    vec3 p = (uObjectFromQuad * vec4(vAcross, 0.0, 1.0)).xyz;
    float pixel = max(length(dFdx(p)), length(dFdy(p)));
    detailSize = pixel;
    float dist = fieldAnywhere(p), spacing = 0.04 * uHalfSize.y;

    // Dividing by the slope keeps each line about a pixel wide.
    float slope = clamp(length(vec2(dFdx(dist), dFdy(dist))), 0.2 * pixel, pixel);
    float contour = 1.0 - smoothstep(0.3, 1.2, abs(fract(dist / spacing + 0.5) - 0.5) * spacing / slope);
    float inside = 1.0 - smoothstep(0.25 * pixel, 0.75 * pixel, dist);
    float near = exp(-abs(dist) / (4.0 * spacing));
    vec3 pane = mix(vec3(0.008, 0.016, 0.04), vec3(0.02, 0.09, 0.2), near) + contour * mix(0.15, 0.6, near) * vec3(0.3, 0.7, 1.0);
    vec3 face = vec3(0.9, 0.36, 0.08) * (1.0 - 0.6 * contour * step(dist, -0.5 * spacing));

    vec2 toEdge = (1.0 - abs(vAcross)) / fwidth(vAcross);
    float opacity = mix(mix(0.85, 1.0, contour), 1.0, inside) * clamp(min(toEdge.x, toEdge.y), 0.0, 1.0);
    fragment = opacity * vec4(encodeLight(mix(pane, face, inside)), 1.0);
    // The slice is moved a little towards the eye, so that it covers the cut.
    gl_FragDepth = 1.0 - 1.03 * (1.0 - gl_FragCoord.z);
}
