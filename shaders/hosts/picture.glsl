// A picture or a video as a work: whole, at its own aspect, and over black.
void mainImage(out vec4 colour, in vec2 position) {
    vec2 own = iChannelResolution[0].xy, ratios = iResolution.xy / own;
    vec2 shown = own * min(ratios.x, ratios.y);
    // A frame's aspect is rounded to whole pixels, which must not leave a black line.
    shown = all(lessThan(iResolution.xy - shown, vec2(1.0 + max(own.x / own.y, own.y / own.x)))) ? iResolution.xy : shown;
    vec2 at = 0.5 + (position - 0.5 * iResolution.xy) / shown;
    vec4 texel = texture(iChannel0, at);
    colour = vec4(at == clamp(at, 0.0, 1.0) ? texel.rgb * texel.a : vec3(0), 1);
}
