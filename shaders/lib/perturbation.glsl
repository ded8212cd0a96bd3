// Perturbation, for a dive beyond what floats can show. One point's orbit, the reference, is worked out in pairs of
// floats. Any point near it is then followed by its small change from that reference, which one float holds well.

// Three numbers, each the sum of two floats: about 14 digits.
struct Pair {
    vec3 high;
    vec3 low;
};

Pair pairOf(vec3 value) { return Pair(value, vec3(0)); }
Pair pairOf(float value) { return pairOf(vec3(value)); }
Pair negated(Pair a) { return Pair(-a.high, -a.low); }
vec3 rounded(Pair a) { return a.high + a.low; }

// The same value, rounded here and now. A compiler with fast math would otherwise see that the errors below are zero in
// exact arithmetic, and leave them out. It sees through a product with a uniform 1, but not through bits.
vec3 opaque(vec3 value) { return uintBitsToFloat(floatBitsToUint(value) ^ uNoBits); }

// Knuth's two-sum.
Pair exactSum(vec3 a, vec3 b) {
    vec3 sum = opaque(a + b), partOfB = opaque(sum - a), partOfA = opaque(sum - partOfB);
    return Pair(sum, opaque(opaque(a - partOfA) + opaque(b - partOfB)));
}

// The same where the first is the larger.
Pair renormalised(vec3 high, vec3 low) {
    vec3 sum = opaque(high + low);
    return Pair(sum, opaque(low - opaque(sum - high)));
}

Pair plus(Pair a, Pair b) {
    Pair sum = exactSum(a.high, b.high);
    return renormalised(sum.high, sum.low + (a.low + b.low));
}

// The first 12 bits, so that the product of two such halves is exact.
vec3 firstHalf(vec3 a) { return uintBitsToFloat(floatBitsToUint(a) & 0xFFFFF000u); }

// Dekker's product.
Pair times(Pair a, Pair b) {
    vec3 a1 = firstHalf(a.high), a2 = opaque(a.high - a1), b1 = firstHalf(b.high), b2 = opaque(b.high - b1);
    vec3 product = opaque(a.high * b.high);
    vec3 error = opaque(opaque(opaque(opaque(a1 * b1 - product) + a1 * b2) + a2 * b1) + a2 * b2);
    return renormalised(product, error + (a.high * b.low + a.low * b.high));
}

Pair over(Pair a, Pair b) {
    vec3 first = a.high / b.high;
    return renormalised(first, rounded(plus(a, times(b, pairOf(-first)))) / b.high);
}

// In all three places.
Pair lengthSquared(Pair a) {
    Pair squares = times(a, a);
    return plus(plus(Pair(squares.high.xxx, squares.low.xxx), Pair(squares.high.yyy, squares.low.yyy)),
                Pair(squares.high.zzz, squares.low.zzz));
}

Pair transformed(mat3 matrix, Pair a) {
    return plus(plus(times(pairOf(matrix[0]), Pair(a.high.xxx, a.low.xxx)), times(pairOf(matrix[1]), Pair(a.high.yyy, a.low.yyy))),
                times(pairOf(matrix[2]), Pair(a.high.zzz, a.low.zzz)));
}

Pair absolute(Pair a) { return Pair(abs(a.high), mix(a.low, -a.low, lessThan(a.high, vec3(0)))); }

// abs(reference + change) - abs(reference), without losing the change.
vec3 changeOfAbs(vec3 reference, vec3 change) {
    vec3 outwards = mix(change, -change, lessThan(reference, vec3(0)));
    return max(outwards, -2.0 * abs(reference) - outwards);
}

// Where a reference lay when it was clamped: how far outside the range, and the range's ends as seen from the result.
struct Clamping {
    vec3 excess;
    vec3 toLowest;
    vec3 toHighest;
};

Pair clamped(Pair a, float lowest, float highest, out Clamping clamping) {
    vec3 overLowest = rounded(plus(a, pairOf(-lowest))), overHighest = rounded(plus(a, pairOf(-highest)));
    clamping = Clamping(min(overLowest, 0.0) + max(overHighest, 0.0), clamp(-overLowest, lowest - highest, 0.0),
                        clamp(-overHighest, 0.0, highest - lowest));
    return Pair(clamp(a.high, lowest, highest), a.low * vec3(equal(clamping.excess, vec3(0))));
}

// clamp(reference + change) - clamp(reference), without losing the change.
vec3 changeOfClamp(Clamping clamping, vec3 change) {
    return clamp(change + clamping.excess, clamping.toLowest, clamping.toHighest);
}
