void mainImage(out vec4 colour, in vec2 position) { colour = 0.5 * middleOf(iChannel0) + 0.25; }
