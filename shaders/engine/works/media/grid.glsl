// The cells in which a medium's light is kept, as slices stacked in one texture. Every fourth slice lies in the same
// quarter of it, so that drawing one quarter refreshes the whole box evenly.
const int GRID = 48;

int placeOfSlice(int z) { return (z & 3) * (GRID / 4) + (z >> 2); }

ivec3 cellOfTexel(ivec2 texel) {
    int slice = texel.y / GRID;
    return ivec3(texel.x, texel.y % GRID, slice % (GRID / 4) * 4 + slice / (GRID / 4));
}
