// A wave of rays in the world, one in each lane. A lane without a ray has a direction of zero.
// A shadow ray has its length in its direction's w, and 1 in its origin's w if it starts in the medium of a glass.
uniform sampler2D uOrigins, uDirections;

vec4 rayOrigin() { return texelFetch(uOrigins, ivec2(gl_FragCoord.xy), 0); }
vec4 rayDirection() { return texelFetch(uDirections, ivec2(gl_FragCoord.xy), 0); }
