void mainImage(out vec4 colour, in vec2 position) {
    colour = 0.25 * (middleOf(iChannel0) + middleOf(iChannel1) +
                     texture(iChannel2, vec3(1, 0, 0)) + middleOf(iChannel3));
}
