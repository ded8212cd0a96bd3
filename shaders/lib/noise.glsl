// Hashes and noise. They work on integers, so every driver gives the same pattern.

// A 32-bit xorshift-multiply hash.
uint scramble(uint bits) {
    bits = (bits ^ bits >> 15) * 0x9E3779B1u;
    bits = (bits ^ bits >> 13) * 0x85EBCA77u;
    return bits ^ bits >> 16;
}

const uvec3 LATTICE_STRIDES = uvec3(0x8DA6B343u, 0xD8163841u, 0xCB1AB31Fu);

// From 0 to 1, and unrelated from one cell to the next.
float hash(int cell) { return float(int(scramble(uint(cell) + 0x68E31DA4u) >> 8)) / 16777216.0; }
float hash(ivec2 cell) { return hash(int(uint(cell.x) * LATTICE_STRIDES.x + uint(cell.y) * LATTICE_STRIDES.y)); }
float hash(ivec3 cell) { return hash(ivec2(cell.x + cell.z * 1619, cell.y - cell.z * 7919)); }

// Four lattice values at once, by a cheap hash that is good enough only once it is interpolated.
vec4 latticeValues(uint corner) {
    uvec4 bits = corner + uvec4(0u, LATTICE_STRIDES.xy, LATTICE_STRIDES.x + LATTICE_STRIDES.y);
    return vec4(ivec4((bits ^ bits >> 15) * 0x9E3779B1u >> 8)) / 16777216.0;
}

float blendCorners(vec4 corners, vec2 at) {
    vec2 rows = mix(corners.xz, corners.yw, at.x);
    return mix(rows.x, rows.y, at.y);
}

// Smooth, from 0 to 1, with features one unit apart.
float valueNoise(vec2 p) {
    uvec2 cell = uvec2(ivec2(floor(p))) * LATTICE_STRIDES.xy;
    vec2 f = fract(p);
    return blendCorners(latticeValues(cell.x + cell.y), f * f * (3.0 - 2.0 * f));
}

float valueNoise(vec3 p) {
    uvec3 cell = uvec3(ivec3(floor(p))) * LATTICE_STRIDES;
    uint corner = cell.x + cell.y + cell.z;
    vec3 f = fract(p);
    f = f * f * (3.0 - 2.0 * f);
    return blendCorners(mix(latticeValues(corner), latticeValues(corner + LATTICE_STRIDES.z), f.z), f.xy);
}

// Fractal Brownian motion, from 0 to 1: octaves of value noise, each rotated, twice as fine and half as strong.
float fractalNoise(vec2 p, int octaves) {
    float sum = 0.0, weight = 1.0;
    for (int i = 0; i < octaves; ++i) {
        weight *= 0.5;
        sum += weight * valueNoise(p);
        p = mat2(1.6, 1.2, -1.2, 1.6) * p + 7.3;
    }
    return sum / (1.0 - weight);
}

float fractalNoise(vec3 p, int octaves) {
    float sum = 0.0, weight = 1.0;
    for (int i = 0; i < octaves; ++i) {
        weight *= 0.5;
        sum += weight * valueNoise(p);
        p = vec3(mat2(1.6, 1.2, -1.2, 1.6) * p.xy, 2.0 * p.z).yzx + 7.3;
    }
    return sum / (1.0 - weight);
}
