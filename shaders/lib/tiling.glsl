// Tilings of the plane. Draw one cell in terms of `offset`, and it appears in all; `id` tells them apart.

struct Cell {
    ivec2 id;
    vec2 centre;
    vec2 offset;     // of the point, from the centre
    float distance;  // from the centre, in a metric whose contours have the cell's shape
};

const float SQUARE_EDGE = 0.5, HEXAGON_EDGE = 0.25;  // the distance at a cell's edge

// Unit squares, with corners at whole numbers.
Cell squareCell(vec2 p) {
    vec2 corner = floor(p), offset = p - corner - 0.5;
    return Cell(ivec2(corner), corner + 0.5, offset, max(abs(offset.x), abs(offset.y)));
}

// Its contours are flat-topped hexagons.
float hexagonDistance(vec2 p) {
    p = abs(p);
    return max(p.y, 0.5 * (sqrt(3.0) * p.x + p.y));
}

const vec2 HEXAGON_PERIOD = vec2(0.5 * sqrt(3.0), 0.5);

// Flat-topped hexagons, one of them about the origin. The centres lie on two rectangular lattices, half a period
// apart, and the nearer wins. An id counts half periods, so its two numbers are both even or both odd.
Cell hexagonCell(vec2 p) {
    vec2 even = floor(p / HEXAGON_PERIOD + 0.5), odd = floor(p / HEXAGON_PERIOD) + 0.5;
    vec2 nearer = distance(p, even * HEXAGON_PERIOD) < distance(p, odd * HEXAGON_PERIOD) ? even : odd;
    vec2 centre = nearer * HEXAGON_PERIOD;
    return Cell(ivec2(2.0 * nearer), centre, p - centre, hexagonDistance(p - centre));
}
