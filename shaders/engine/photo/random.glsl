// Random numbers for the path tracer. Each depends only on its pixel and its sample, so a photograph is repeatable.

// A permuted congruential generator's step, as a hash.
uint hashed(uint x) {
    x = x * 747796405u + 2891336453u;
    x = ((x >> ((x >> 28u) + 4u)) ^ x) * 277803737u;
    return (x >> 22u) ^ x;
}

float unitFrom(uint bits) { return float(bits >> 8u) / 16777216.0; }

float nextRandom(inout uint state) {
    state = hashed(state);
    return unitFrom(state);
}

uint reversedBits(uint x) {
    x = (x & 0x55555555u) << 1u | (x >> 1u & 0x55555555u);
    x = (x & 0x33333333u) << 2u | (x >> 2u & 0x33333333u);
    x = (x & 0x0F0F0F0Fu) << 4u | (x >> 4u & 0x0F0F0F0Fu);
    x = (x & 0x00FF00FFu) << 8u | (x >> 8u & 0x00FF00FFu);
    return x << 16u | x >> 16u;
}

// Owen scrambling, of a number whose bits are reversed, by a Laine-Karras permutation.
uint scrambled(uint x, uint seed) {
    x += seed;
    x ^= x * 0x6C50B47Cu;
    x ^= x * 0xB82F1E52u;
    x ^= x * 0xC7AFE638u;
    x ^= x * 0x8D22F6E6u;
    return reversedBits(x);
}

// A point of Sobol's sequence in the unit square. Each seed shuffles and scrambles the sequence in its own way.
vec2 sobolPoint(uint number, uint seed) {
    seed = hashed(seed);
    uint x = scrambled(reversedBits(number), seed), y = x;
    y ^= y >> 1u & 0x55555555u;
    y ^= y >> 2u & 0x33333333u;
    y ^= y >> 4u & 0x0F0F0F0Fu;
    y ^= y >> 8u & 0x00FF00FFu;
    y ^= y >> 16u;
    return vec2(unitFrom(scrambled(x, hashed(seed))), unitFrom(scrambled(y, hashed(~seed))));
}
