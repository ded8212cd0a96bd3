// What a caster writes into a spotlight's shadow maps.
uniform bool uAsOther;  // into a neighbour's map, which holds no colour, and not into its own
out vec4 fragment;

void castShadow(vec3 transmittance, float metres) {
    float opacity = 1.0 - dot(transmittance, vec3(1.0 / 3.0));
    if (uAsOther && opacity < 0.004) discard;
    fragment = uAsOther ? vec4(opacity, opacity * metres, 0.0, opacity) : vec4(transmittance, metres);
    gl_FragDepth = depthAt(max(metres, uNear));
}
