// Takes the place of Fragmentarium's ray tracers. It follows the author's code, and gives the engine its distance and colour.

#ifdef providesInit
bool startTracer() {
    init();
    return true;
}
bool tracerStarted = startTracer();
#endif

// The engine's rays have too few steps for a smaller factor.
float tracedDistance(vec3 p) { return DE(p) * max(FudgeFactor, 0.3); }

vec3 trapTerm(vec4 colour, float trapped) {
    return (CycleColors ? 0.5 + 0.5 * cos(colour.rgb + trapped * Cycles) : colour.rgb) * colour.a * trapped;
}

vec3 tracedColour(vec3 p) {
#ifdef providesColor
    vec3 slope = vec3(0);
    for (int i = 0; i < 4; ++i) {
        vec3 corner = vec3(ivec3(9, 12, 10) >> i & 1) * 2.0 - 1.0;
        slope += corner * DE(p + 1e-3 * corner);
    }
#endif
    orbitTrap = vec4(1e4);
    DE(p);
#ifdef providesColor
    vec3 own = baseColor(p, normalize(slope + vec3(0, 1e-9, 0)));
#else
    vec3 own = 3.0 * (trapTerm(X, orbitTrap.x) + trapTerm(Y, orbitTrap.y) + trapTerm(Z, orbitTrap.z) + trapTerm(R, sqrt(orbitTrap.w)));
    own = orbitTrap == vec4(1e4) ? BaseColor : own;
#endif
    // The host's colours have a gamma of 2. One that is too bright keeps its hue.
    vec3 colour = max(mix(BaseColor, own, OrbitStrength), 0.0);
    colour /= max(max(colour.r, max(colour.g, colour.b)), 1.0);
    return colour * colour;
}
