"""The quarter of a room with x >= 0 and z >= 0, in metres, Y up. The rest is its mirror images."""

import numpy as np

import profiles
from mesh import POSITION, Array, Chart, Pair, mend_junctions, mirrored, plane, shaded, strip, unit

PITCH = 12.0  # from one room to the next
HALF_X, HALF_Z = 5.5, 5.7
DOOR_RADIUS, DOOR_SPRING, ARCH_SEGMENTS = 1.6, 2.1, 10
BORDER = 0.36  # of stone, round the parquet
GLASS_X, GLASS_Z = 2.1, 3.45
REACH_X, REACH_Z = HALF_X - GLASS_X - profiles.FRAME_WIDTH, HALF_Z - GLASS_Z - profiles.FRAME_WIDTH  # of the cove
ARCHITRAVE = profiles.architrave(PITCH / 2 - HALF_Z)
DOOR_EDGE = DOOR_RADIUS + float(ARCHITRAVE[-1][-1, 1])

X, Y, Z = 0, 1, 2
HALF = {X: HALF_X, Z: HALF_Z}

# Light changes slowly along a plain moulding, and quickly beside a rib or a modillion.
LENGTHWISE, BROAD, RIBBED, FINE = (10.0, 0.6), (2.8, 2.8), (1.8, 4.5), (1.2, 1.6)
FLANK_SHADE = 0.78

Parts = dict[str, Array]


def on_wall(wall: int, run: Array, along: Array) -> tuple[Array, Array]:
    """Points and normals of a run drawn along the side wall (X) or the end wall (Z)."""
    points = np.zeros((len(run), along.shape[-1], 3))
    normals = np.zeros_like(points)
    points[..., wall], points[..., Y], points[..., Z - wall] = HALF[wall] - run[:, :1], run[:, 1:2], along
    normals[..., wall], normals[..., Y] = -run[:, 2:3], run[:, 3:4]
    return points, normals


def ring(side: Array, end: Array, blur: Pair, material: str = "trim", door_edge: float = 0.0) -> list[Chart]:
    """A run on each wall, mitred in the corner."""
    along_side = np.insert(HALF_Z - end[:, :1], 0, 0.0, axis=1)
    along_end = np.insert(HALF_X - side[:, :1], 0, door_edge, axis=1)
    return [strip(*on_wall(X, side, along_side), blur, material), strip(*on_wall(Z, end, along_end), blur, material)]


def moulding(runs: list[Array], blur: Pair = LENGTHWISE, door_edge: float = 0.0) -> list[Chart]:
    return [chart for run in runs for chart in ring(run, run, blur, door_edge=door_edge)]


def round_door(run: Array) -> tuple[Array, Array]:
    """Points and normals of a run drawn up the jamb and over to the crown of the arch."""
    angle = np.insert(np.linspace(0.0, np.pi / 2, ARCH_SEGMENTS + 1), 0, 0.0)
    outwards = np.column_stack([np.cos(angle), np.sin(angle), np.zeros_like(angle)])
    centres = np.tile([0.0, DOOR_SPRING, HALF_Z], (len(angle), 1))
    centres[0, Y] = 0.0
    out, up, normal_out, normal_up = run.T[..., None, None]
    into_room = -np.eye(3)[Z]
    return centres + outwards * (DOOR_RADIUS + up) + into_room * out, outwards * normal_up + into_room * normal_out


def doorway() -> list[Chart]:
    reveal, *face = ARCHITRAVE
    return [strip(*round_door(reveal), (5.0, 3.0))] + [strip(*round_door(run), (5.0, 0.8)) for run in face]


def floor(is_open: bool) -> Chart:
    x, z = HALF_X - BORDER, HALF_Z - BORDER
    wall_x, wall_z = HALF_X - profiles.SKIRTING_DEPTH, HALF_Z - profiles.SKIRTING_DEPTH
    stone = [(0.0, z), (x, z), (x, 0.0), (wall_x, 0.0), (wall_x, wall_z)]
    if is_open:
        jamb = [(DOOR_RADIUS + run[0, 1], HALF_Z - run[0, 0]) for run in reversed(ARCHITRAVE)]
        stone += [(DOOR_EDGE, wall_z), *jamb, (0.0, PITCH / 2)]
    else:
        stone += [(0.0, wall_z)]
    return plane({"floor": [(0.0, 0.0), (x, 0.0), (x, z), (0.0, z)], "stone": stone}, Y, 0.0, 1.0, BROAD)


def walls(is_open: bool) -> list[Chart]:
    low, high = profiles.SKIRTING_TOP, profiles.WALL_TOP
    side = [(low, 0.0), (low, HALF_Z), (high, HALF_Z), (high, 0.0)]
    end = [(HALF_X, low), (HALF_X, high), (0.0, high)]
    if is_open:
        end += [(x, max(y, low)) for x, y, _ in round_door(ARCHITRAVE[-1])[0][-1, ::-1]]
    else:
        end += [(0.0, low)]
    return [plane({"plaster": side}, X, HALF_X, -1.0, BROAD), plane({"plaster": end}, Z, HALF_Z, -1.0, BROAD)]


def ceiling() -> list[Chart]:
    """Everything from the top of the plaster to the glass."""
    charts = moulding(profiles.frieze()) + moulding(profiles.bed(), FINE) + moulding(profiles.crown())
    charts += ring(profiles.ledge(), profiles.ledge(), BROAD, "lamp")
    charts += ring(profiles.cove(REACH_X), profiles.cove(REACH_Z), RIBBED)
    for side, end in zip(profiles.lantern(REACH_X), profiles.lantern(REACH_Z)):
        in_well = side[:, 1].max() > profiles.COVE_TOP and side[0, 0] > REACH_X
        charts += shaded(ring(side, end, LENGTHWISE), 0.75 if in_well else 1.0)
    glass = [(0.0, 0.0), (GLASS_X, 0.0), (GLASS_X, GLASS_Z), (0.0, GLASS_Z)]
    return charts + [plane({"sky": glass}, Y, profiles.GLASS_HEIGHT, -1.0, FINE)]


def span(centre: float, width: float) -> tuple[Array, list[Pair]]:
    """An ornament's two edges, and the place and facing of each flank. One on a mirror plane is halved."""
    low, high = max(centre - width / 2, 0.0), centre + width / 2
    return np.array([low, high]), [(high, 1.0)] + ([(low, -1.0)] if low > 0 else [])


def bracket(wall: int, centre: float, width: float, runs: list[Array], hidden_corners: list[Pair]) -> list[Chart]:
    """A short piece of moulding with flat flanks."""
    edges, flanks = span(centre, width)
    charts = [strip(*on_wall(wall, run, edges), (1.5, 1.0)) for run in runs]
    section = np.array([runs[0][0, :2], *(run[-1, :2] for run in runs), *hidden_corners])
    outline = [(up, HALF_Z - out) if wall == Z else (HALF_X - out, up) for out, up in section]
    sides = [plane({"trim": outline}, Z - wall, level, facing, BROAD) for level, facing in flanks]
    return charts + shaded(sides, FLANK_SHADE)


def modillions() -> list[Chart]:
    (back, foot), top = profiles.BED, profiles.SOFFIT[1]
    runs = profiles.trace((back, foot + 0.005), [profiles.Step(0.33, foot + 0.06, 30), profiles.Step(0.33, top, 30)])
    count = 8
    return [chart for wall in (X, Z) for index in range(count)
            for chart in bracket(wall, index * (HALF[Z - wall] - 0.47) / (count - 1), 0.2, runs, [(back, top)])]


def keystone() -> list[Chart]:
    foot = DOOR_SPRING + DOOR_RADIUS + 0.015
    runs = profiles.trace((0.0, foot), [
        profiles.Step(0.12, foot), profiles.Step(0.19, foot + 0.42, -35), profiles.Step(0.0, foot + 0.42)])
    charts = bracket(Z, 0.0, 0.22, runs, [])
    for chart in charts:
        points = chart.parts["trim"][..., POSITION]
        points[..., X] *= 1 + 1.3 * (points[..., Y] - foot)  # a wedge
    return charts


def rib(wall: int, centre: float) -> list[Chart]:
    """A raised band up the cove."""
    base = profiles.cove(REACH_X if wall == X else REACH_Z)
    face = base.copy()
    face[:, :2] += 0.11 * base[:, 2:]
    edges, flanks = span(centre, 0.28)
    charts = [strip(*on_wall(wall, face, edges), (4.0, 4.5))]
    for level, facing in flanks:
        points = np.stack([on_wall(wall, run, np.array([level]))[0][:, 0] for run in (base, face)])
        charts += shaded([strip(points, np.eye(3)[Z - wall] * facing, (5.0, 1.5))], FLANK_SHADE)
    return charts


def bar(axis: int, centre: float, section: list[Pair]) -> list[Chart]:
    """A glazing bar at `centre` on an axis. Its section is (offset, depth below the glass), in rising offset."""
    charts = []
    for (a, a_depth), (b, b_depth) in zip(section, section[1:]):
        if centre + a < 0:
            continue
        points, normal = np.zeros((2, 2, 3)), np.zeros(3)
        points[..., axis] = centre + np.array([[a], [b]])
        points[..., Y] = profiles.GLASS_HEIGHT - np.array([[a_depth], [b_depth]])
        points[:, 1, Z - axis] = GLASS_Z if axis == X else GLASS_X + 0.08
        normal[axis], normal[Y] = a_depth - b_depth, a - b
        charts += shaded([strip(points, unit(normal), LENGTHWISE)], 0.26 if a_depth != b_depth else 1.0)
    return charts


def glazing() -> list[Chart]:
    thin = [(-0.026, 0.0), (0.0, 0.07), (0.026, 0.0)]
    beam = [(-0.08, 0.0), (-0.08, 0.2), (0.08, 0.2), (0.08, 0.0)]
    bars = [bar(X, GLASS_X * index / 3, thin) for index in range(3)]
    bars += [bar(Z, GLASS_Z * index / 6, beam if index == 2 else thin) for index in range(6)]
    return [chart for charts in bars for chart in charts]


def quarter(is_open: bool) -> list[Chart]:
    """A closed shell, floor first, and the ornaments on it. An open end's extra charts come last."""
    shell = [floor(is_open), *walls(is_open), *moulding(profiles.skirting(), door_edge=DOOR_EDGE * is_open), *ceiling()]
    door = doorway() if is_open else []
    mend_junctions(shell + door)
    ribs = rib(X, GLASS_Z / 3) + rib(X, GLASS_Z) + rib(Z, 0.0) + rib(Z, GLASS_X)
    return shell + ribs + modillions() + glazing() + door + (keystone() if is_open else [])


def room(plus_z: list[Chart], minus_z: list[Chart]) -> Parts:
    """A whole room's triangles by material, from the quarters for its two ends."""
    pieces: dict[str, list[Array]] = {}
    for charts, flip in ((plus_z, False), (minus_z, True)):
        for chart in charts:
            for material, triangles in chart.parts.items():
                placed = mirrored(triangles, Z) if flip else triangles
                pieces.setdefault(material, []).extend([placed, mirrored(placed, X)])
    return {material: np.concatenate(arrays) for material, arrays in pieces.items()}
