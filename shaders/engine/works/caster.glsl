// What a work writes into a spotlight's shadow maps. engine/lighting/lights.glsl describes the two forms.
uniform int uIntoOwnMap;
out vec4 fragment;

void castShadow(vec3 transmittance, float metres) {
    float opacity = 1.0 - dot(transmittance, vec3(1.0 / 3.0));
    if (uIntoOwnMap == 0 && opacity < 0.004) discard;
    fragment = uIntoOwnMap != 0 ? vec4(1.0 - transmittance, metres) : vec4(opacity, opacity * metres, 0.0, opacity);
    gl_FragDepth = depthAt(max(metres, uNear));
}
