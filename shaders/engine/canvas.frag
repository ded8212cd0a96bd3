// One pass of a canvas. ENTRY is the author's function for it.
out vec4 fragment;

void main() {
    loadParameters(0.0);
    vec4 painted = vec4(0);
    ENTRY(painted, gl_FragCoord.xy);
    fragment = painted;
}
