// The built-in functions of GLSL ES 3.00 that GLSL 330 lacks. A canvas gets those that it uses and does not declare.

uint packUnorm2x16(vec2 v) {
    uvec2 halves = uvec2(roundEven(clamp(v, 0.0, 1.0) * 65535.0));
    return halves.x | halves.y << 16;
}

vec2 unpackUnorm2x16(uint p) { return vec2(p & 0xFFFFu, p >> 16) / 65535.0; }

uint packSnorm2x16(vec2 v) {
    uvec2 halves = uvec2(ivec2(roundEven(clamp(v, -1.0, 1.0) * 32767.0)));
    return halves.x & 0xFFFFu | halves.y << 16;
}

vec2 unpackSnorm2x16(uint p) { return clamp(vec2(ivec2(p << 16, p) >> 16) / 32767.0, -1.0, 1.0); }

// A half has 5 bits of exponent, biased by 15, and 10 of fraction. Below 2^-14 it counts in steps of 2^-24.
uint packHalf2x16(vec2 v) {
    uvec2 bits = floatBitsToUint(v), size = bits & 0x7FFFFFFFu;
    uvec2 normal = min((size - 0x38000000u + 0xFFFu + (size >> 13 & 1u)) >> 13, 0x7C00u);
    uvec2 tiny = uvec2(roundEven(min(abs(v), 1.0) * 16777216.0));
    uvec2 halves = bits >> 16 & 0x8000u;
    halves.x |= size.x > 0x7F800000u ? 0x7E00u : size.x < 0x38800000u ? tiny.x : normal.x;
    halves.y |= size.y > 0x7F800000u ? 0x7E00u : size.y < 0x38800000u ? tiny.y : normal.y;
    return halves.x | halves.y << 16;
}

vec2 unpackHalf2x16(uint p) {
    uvec2 halves = uvec2(p & 0xFFFFu, p >> 16), size = halves & 0x7FFFu;
    uvec2 bias = (uvec2(greaterThanEqual(size, uvec2(0x7C00u))) + 1u) * 0x38000000u;
    vec2 value = mix(uintBitsToFloat((size << 13) + bias), vec2(size) / 16777216.0, lessThan(size, uvec2(0x400u)));
    return uintBitsToFloat(floatBitsToUint(value) | (halves & 0x8000u) << 16);
}
