// Analytic anti-aliasing for a quad that is drawn over a hall whose own edges are smooth already.
uniform int uSmoothEdge;

// `across` runs from -1 to 1 over the quad. The ramp lies inside it, and is one pixel wide.
float edgeCoverage(vec2 across) {
    vec2 pixelsInside = min((1.0 - abs(across)) / fwidth(across), 1.0);
    return uSmoothEdge != 0 ? max(pixelsInside.x, 0.0) * max(pixelsInside.y, 0.0) : 1.0;
}
