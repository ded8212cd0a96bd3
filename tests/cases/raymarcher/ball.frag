// A raymarcher that sets a global on the way to its first step. It seeds the fuzzer.
float size;
vec2 map(vec3 p, float t) { return vec2(length(p) - size, t); }
float march(vec3 p) { for (int i = 0; i < 9; ++i) if (p.z < 9.0) p.z += map(p, 0.0).x; else break; return p.z; }
void mainVR(out vec4 c, vec2 p, vec3 origin, vec3 way) { c = vec4(march(origin)); }
void mainImage(out vec4 c, vec2 p) { size = iTime; vec3 a = vec3(p, 0), b = vec3(march(a)); c = vec4(b, 1); }
