vec4 middleOf(sampler2D channel) { return texture(channel, vec2(0.5)); }
