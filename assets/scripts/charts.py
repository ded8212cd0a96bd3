"""The lightmap's layout: where each chart lies, which point each texel stands for, and the noise filter."""

from dataclasses import dataclass, replace

import numpy as np

from mesh import LIGHT_UV, Array, Chart

SIZE = 1024  # of a lightmap, which is two tiles: the +Z end's quarter above the -Z end's
TILE = (SIZE // 2, SIZE)
GUTTER = 2


@dataclass(frozen=True)
class Cell:
    """A chart's rectangle in the tile, with its gutter."""

    left: int
    top: int
    width: int
    height: int

    @property
    def window(self) -> tuple[slice, slice]:
        return slice(self.top, self.top + self.height), slice(self.left, self.left + self.width)


def pack(*quarters: list[Chart]) -> list[Cell]:
    """Lay cells on shelves, tallest first. The nth cell can hold the nth chart of any of the quarters."""
    sizes = np.zeros((max(map(len, quarters)), 2), dtype=int)
    for quarter in quarters:
        for index, chart in enumerate(quarter):
            extent = np.ceil(chart.triangles[..., LIGHT_UV].max(axis=(0, 1)))
            sizes[index] = np.maximum(sizes[index], extent + 2 * GUTTER)
    cells = {}
    left = top = bottom = 0
    for index in sorted(range(len(sizes)), key=lambda index: -int(sizes[index][1])):
        width, height = map(int, sizes[index])
        if left + width > TILE[1]:
            left, top = 0, bottom
        cells[index] = Cell(left, top, width, height)
        left, bottom = left + width, max(bottom, top + height)
    if bottom > TILE[0]:
        raise ValueError(f"the charts need {bottom} rows, and a tile has {TILE[0]}; raise TEXEL in mesh.py")
    return [cells[index] for index in range(len(sizes))]


def moved(chart: Chart, u: int, v: int) -> Chart:
    offset = np.zeros(8)
    offset[LIGHT_UV] = u, v
    return replace(chart, parts={material: triangles + offset for material, triangles in chart.parts.items()})


def placed(charts: list[Chart], cells: list[Cell], tile: int) -> list[Chart]:
    """The charts with LIGHT_UV in texels of the whole lightmap."""
    return [moved(chart, cell.left + GUTTER, cell.top + GUTTER + tile * TILE[0]) for chart, cell in zip(charts, cells)]


def rasterise(chart: Chart, cell: Cell) -> Array:
    """The interpolated corner at the centre of each texel of a cell; zeros outside the chart."""
    v, u = np.indices((cell.height, cell.width)) + 0.5 - GUTTER
    centres = np.dstack([u, v, np.ones_like(u)])
    texels = np.zeros((cell.height, cell.width, 8))
    for triangle in chart.triangles:
        weights = centres @ np.linalg.inv(np.column_stack([triangle[:, LIGHT_UV], np.ones(3)]))
        inside = weights.min(axis=2) > -1e-9
        texels[inside] = weights[inside] @ triangle
    return texels


def smooth_rows(values: Array, known: Array, sigma: float) -> Array:
    """Fit a line to each texel's known neighbours in its row. Unlike a blur, that keeps a slope up to an edge."""
    offsets = np.arange(known.shape[1])[:, None] - np.arange(known.shape[1])
    kernel = np.exp(-0.5 * (offsets / sigma) ** 2)
    s0, s1, s2 = (known.astype(float) @ (kernel * offsets ** power) for power in range(3))
    t0, t1 = ((values * known) @ (kernel * offsets ** power) for power in range(2))
    s2 += 0.05 * s0  # a lone texel has no slope
    return np.asarray((s2 * t0 - s1 * t1) / np.maximum(s0 * s2 - s1 * s1, 1e-12))


def padded(light: Array, known: Array) -> Array:
    """Grow the known texels outwards until they fill the cell."""
    def neighbours(values: Array) -> Array:
        wide = np.pad(values, ((1, 1), (1, 1), (0, 0)))
        return np.asarray(wide[:-2, 1:-1] + wide[2:, 1:-1] + wide[1:-1, :-2] + wide[1:-1, 2:])

    known = known[..., None]
    light = light * known
    while known.any() and not known.all():
        count = neighbours(known.astype(float))
        light = np.where(known, light, neighbours(light) / np.maximum(count, 1))
        known = known | (count > 0)
    return light


def filtered(chart: Chart, light: Array, known: Array) -> Array:
    """A cell's light without its noise, and with its gutter and its covered texels filled."""
    along = smooth_rows(light.transpose(2, 0, 1), known, chart.blur[0])
    across = smooth_rows(along.transpose(0, 2, 1), known.T, chart.blur[1])
    return padded(np.maximum(across.transpose(2, 1, 0), 0.0), known) * chart.shade
