// Stand-ins for the noise that hosts supply. They have its range and its scale, but not its pattern.

float hostSineHash(float seed, float gain) { return fract(gain * sin(seed)); }

// A unit vector in the dimensions that `used` has a 1 for, unrelated from one lattice point to the next.
vec4 hostGradient(vec4 point, vec4 used) {
    uvec4 cell = uvec4(ivec4(point));
    uint seed = cell.x * 0x8DA6B343u + cell.y * 0xD8163841u + cell.z * 0xCB1AB31Fu + cell.w * 0x9E3779B1u + 0x68E31DA4u;
    seed = (seed ^ seed >> 15) * 0x85EBCA77u;
    seed = (seed ^ seed >> 13) * 0x9E3779B1u;
    return normalize(used * (vec4(uvec4(seed ^ seed >> 16) >> uvec4(0, 8, 16, 24) & 255u) - 127.5));
}

// Simplex noise in two, three or four dimensions, from about -1 to 1.
float hostSimplexNoise(vec4 p, int dimensions) {
    float n = float(dimensions), skew = (sqrt(n + 1.0) - 1.0) / n, unskew = skew / (1.0 + n * skew);
    vec4 used = step(vec4(1, 2, 3, 4), vec4(n));
    vec4 skewed = (p + skew * dot(p, used)) * used, cell = floor(skewed);

    // The simplex steps along the axes in the order of their fractions, the greatest first.
    vec4 part = skewed - cell + used - 1.0 - vec4(0, 1e-6, 2e-6, 3e-6);
    vec4 greater = step(part, part.yzwx) + step(part, part.zwxy) + step(part, part.wxyz);
    float sum = 0.0;
    for (int i = 0; i <= dimensions; ++i) {
        vec4 corner = cell + step(greater + 0.5, vec4(i)) * used;
        vec4 offset = (p - corner + unskew * dot(corner, used)) * used;
        float weight = max(0.5 - dot(offset, offset), 0.0);
        sum += weight * weight * weight * weight * dot(hostGradient(corner, used), offset);
    }
    return 100.0 * sum;
}

// Perlin's gradient noise, from about -1 to 1.
float hostPerlinNoise(vec4 p, int dimensions) {
    vec4 used = step(vec4(1, 2, 3, 4), vec4(dimensions)), cell = floor(p) * used, part = fract(p) * used;
    vec4 fade = part * part * part * (10.0 + part * (6.0 * part - 15.0));
    float sum = 0.0;
    for (int i = 0; i < 1 << dimensions; ++i) {
        vec4 corner = vec4(ivec4(i) >> ivec4(0, 1, 2, 3) & 1), weights = mix(1.0 - fade, fade, corner);
        sum += weights.x * weights.y * weights.z * weights.w * dot(hostGradient(cell + corner, used), part - corner);
    }
    return 1.6 * sum;
}
