// The sponge by perturbation. After five levels space has been enlarged 243 times, and plain floats will do.
#include "lib/perturbation.glsl"

const int PERTURBED_LEVELS = 5;

// The anchor in one level's cube: its place, how far each coordinate is beyond the tunnels' walls, and what the fold's
// second mirror is given.
struct Reference {
    vec3 p;
    vec3 beyondWalls;
    vec3 mirrored;
};

Reference references[PERTURBED_LEVELS];
vec3 anchorBeyondCube, anchorFolded;

Reference referenceLevel(inout Pair p, mat3 turned) {
    Pair mirrored = plus(times(pairOf(3.0), absolute(p)), pairOf(-1.0));
    Reference reference = Reference(p.high, rounded(plus(absolute(p), pairOf(-bore))), mirrored.high);
    p = transformed(turned, plus(pairOf(1.0), negated(absolute(mirrored))));
    return reference;
}

// A compiler would not unroll so long a loop, and an array that is filled in a loop is slow without a GPU.
void startDive(vec3 anchor, vec3 rest) {
    Pair p = Pair(anchor, rest);
    anchorBeyondCube = rounded(plus(absolute(p), pairOf(-1.0)));
    mat3 turned = foldRotation();
    references[0] = referenceLevel(p, turned);
    references[1] = referenceLevel(p, turned);
    references[2] = referenceLevel(p, turned);
    references[3] = referenceLevel(p, turned);
    references[4] = referenceLevel(p, turned);
    anchorFolded = p.high;
}

Carving perturbedCarving(vec3 change) {
    // The rounded cube, arranged so that nothing large is taken from anything large near a face.
    vec3 beyond = anchorBeyondCube + changeOfAbs(references[0].p, change);
    float solid = max(beyond.x, max(beyond.y, beyond.z));
    solid = median(beyond) > -BEVEL ? length(max(beyond + BEVEL, 0.0)) - BEVEL : solid;

    mat3 turned = foldRotation();
    float size = 1.0;
    for (int level = 0; level < PERTURBED_LEVELS; ++level) {
        Reference reference = references[level];
        change = changeOfAbs(reference.p, change);
        float carved = smoothIntersection(solid, -size * median(reference.beyondWalls + change), BEVEL * size);
        solid = level < depth ? carved : solid;
        change = turned * -changeOfAbs(reference.mirrored, 3.0 * change);
        size /= 3.0;
    }
    return Carving(anchorFolded + change, size, solid, PERTURBED_LEVELS);
}

float diveSdf(vec3 offset) { return distanceFrom(perturbedCarving(offset)); }

Material diveMaterial(vec3 offset) { return finished(lacquerAndGilt(perturbedCarving(offset), vec3(0.05), 0.0), vec3(0)); }
