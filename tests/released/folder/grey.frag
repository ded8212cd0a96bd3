uniform float level = 0.2;
void mainImage(out vec4 c, vec2 p) { c = vec4(vec3(level), 1); }
