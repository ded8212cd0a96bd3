#pragma title "Tube"
#pragma about "A curved television screen, with its scan lines and its stripes of phosphor."

void mainImage(out vec4 colour, in vec2 position) {
    vec2 p = 2.0 * position / iResolution.xy - 1.0;
    p *= 1.0 + vec2(0.04, 0.07) * p.yx * p.yx;
    float lines = min(240.0, iResolution.y / 3.0), line = (0.5 * p.y + 0.5) * lines;
    vec3 picture = texture(iChannel0, vec2(0.5 * p.x + 0.5, (floor(line) + 0.5) / lines)).rgb;
    // A bright beam is a wide one.
    vec3 beam = mix(vec3(0.75 - 0.35 * cos(6.2832 * line)), vec3(1), 0.6 * picture);
    vec3 phosphor = 1.0 + 0.18 * cos(6.2832 * (position.x - vec3(0, 1, 2)) / 3.0);
    vec2 screen = 1.0 - smoothstep(0.985, 1.0, abs(p));
    colour = vec4(1.3 * picture * beam * phosphor * screen.x * screen.y * (1.0 - 0.15 * dot(p, p)), 1);
}
