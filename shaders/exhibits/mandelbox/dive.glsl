// The Mandelbox by perturbation. After a few rounds space has been stretched so far that plain floats will do.
#include "lib/perturbation.glsl"

const int PERTURBED_ROUNDS = 6;

// One round of the anchor's orbit.
struct Reference {
    Clamping box;
    vec3 folded;
    Clamping sphere;
    float radius2;
};

Reference references[PERTURBED_ROUNDS];
vec3 anchorPoint, anchorOrbit;  // zoomed, and after those rounds

Reference referenceRound(inout Pair z, Pair p, int number) {
    Clamping box, sphere;
    Pair inBox = clamped(z, -foldLimit, foldLimit, box);
    Pair folded = plus(Pair(2.0 * inBox.high, 2.0 * inBox.low), negated(z));
    Pair radius2 = clamped(lengthSquared(folded), minRadius2, fixedRadius2, sphere);
    z = plus(times(folded, over(pairOf(inversion), radius2)), p);
    anchorOrbit = number < iterations ? z.high : anchorOrbit;
    return Reference(box, folded.high, sphere, radius2.high.x);
}

// A compiler would not unroll so long a loop, and an array that is filled in a loop is slow without a GPU.
void startDive(vec3 anchor, vec3 rest) {
    Pair p = times(Pair(anchor, rest), pairOf(zoom)), z = p;
    anchorPoint = anchorOrbit = p.high;
    references[0] = referenceRound(z, p, 0);
    references[1] = referenceRound(z, p, 1);
    references[2] = referenceRound(z, p, 2);
    references[3] = referenceRound(z, p, 3);
    references[4] = referenceRound(z, p, 4);
    references[5] = referenceRound(z, p, 5);
}

// What `fold` makes of the point at that offset from the anchor, after the perturbed rounds.
vec4 perturbedOrbit(vec3 offset) {
    vec4 change = vec4(offset, 1.0);
    for (int i = 0; i < PERTURBED_ROUNDS; ++i) {
        Reference reference = references[i];
        vec3 folded = 2.0 * changeOfClamp(reference.box, change.xyz) - change.xyz;
        float radius2 = changeOfClamp(reference.sphere, vec3(dot(2.0 * reference.folded + folded, folded))).x;
        float stretch = inversion / (reference.radius2 + radius2);
        vec3 stretched = stretch * (folded - reference.folded * (radius2 / reference.radius2));
        change = i < iterations ? vec4(stretched + offset, abs(stretch) * change.w + 1.0) : change;
    }
    return vec4(anchorOrbit, 0.0) + change;
}

float diveSdf(vec3 offset) {
    offset *= zoom;
    return distanceFrom(perturbedOrbit(offset), anchorPoint + offset, PERTURBED_ROUNDS);
}

Material diveMaterial(vec3 offset) {
    offset *= zoom;
    return enamelled(perturbedOrbit(offset), anchorPoint + offset, PERTURBED_ROUNDS);
}
