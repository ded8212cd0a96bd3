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

void startDive(vec3 anchor, vec3 rest) {
    Pair p = times(Pair(anchor, rest), pairOf(zoom())), z = p;
    anchorPoint = anchorOrbit = p.high;
    for (int i = 0; i < PERTURBED_ROUNDS; ++i) {
        Clamping box, sphere;
        Pair inBox = clamped(z, -foldLimit, foldLimit, box);
        z = plus(Pair(2.0 * inBox.high, 2.0 * inBox.low), negated(z));
        Pair radius2 = clamped(lengthSquared(z), minRadius2, fixedRadius2, sphere);
        references[i] = Reference(box, z.high, sphere, radius2.high.x);
        z = plus(times(z, over(pairOf(enlargement() * fixedRadius2), radius2)), p);
        anchorOrbit = i < iterations ? z.high : anchorOrbit;
    }
}

// What `fold` makes of the point at that offset from the anchor, after the perturbed rounds.
vec4 perturbedOrbit(vec3 offset) {
    vec4 change = vec4(offset, 1.0);
    for (int i = 0; i < PERTURBED_ROUNDS; ++i) {
        Reference reference = references[i];
        vec3 folded = 2.0 * changeOfClamp(reference.box, change.xyz) - change.xyz;
        float radius2 = changeOfClamp(reference.sphere, vec3(dot(2.0 * reference.folded + folded, folded))).x;
        float stretch = enlargement() * fixedRadius2 / (reference.radius2 + radius2);
        vec3 stretched = stretch * (folded - reference.folded * (radius2 / reference.radius2));
        change = i < iterations ? vec4(stretched + offset, abs(stretch) * change.w + 1.0) : change;
    }
    return vec4(anchorOrbit, 0.0) + change;
}

float diveSdf(vec3 offset) {
    offset *= zoom();
    return distanceFrom(perturbedOrbit(offset), anchorPoint + offset, PERTURBED_ROUNDS);
}

Material diveMaterial(vec3 offset) {
    offset *= zoom();
    return enamelled(perturbedOrbit(offset), anchorPoint + offset, PERTURBED_ROUNDS);
}
