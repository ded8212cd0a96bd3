"""Triangles grouped in charts: patches that lie flat in the lightmap and are filtered on their own."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from mathutils.geometry import tessellate_polygon
from numpy.typing import NDArray

Array = NDArray[Any]
Pair = tuple[float, float]

TEXEL = 0.035  # metres; narrow facets get finer texels than this
FACET_TEXELS = 5  # the least that a facet gets, in either direction

# A corner is a row of eight numbers, so n triangles are an array of shape (n, 3, 8).
POSITION, NORMAL, LIGHT_UV = slice(0, 3), slice(3, 6), slice(6, 8)


@dataclass
class Chart:
    """Triangles by material, with LIGHT_UV in texels from the chart's own corner."""

    parts: dict[str, Array]
    blur: Pair  # the noise filter's standard deviation along u and v, in texels
    shade: float = 1.0  # scales the baked light, where the true amount would wash a shape out

    @property
    def triangles(self) -> Array:
        return np.concatenate(list(self.parts.values()))


def unit(vectors: Array) -> Array:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))


def face_normals(triangles: Array) -> Array:
    """Normals by winding, each as long as twice its triangle's area."""
    a, b, c = triangles[..., POSITION].swapaxes(0, 1)
    return np.asarray(np.cross(b - a, c - a))


def wound(triangles: Array) -> Array:
    """Turn each triangle counter-clockwise as seen from where its corners' normals point."""
    backwards = (face_normals(triangles) * triangles[..., NORMAL].sum(axis=1)).sum(axis=1) < 0
    return np.where(backwards[:, None, None], triangles[:, ::-1], triangles)


def strip(points: Array, normals: Array, blur: Pair, material: str = "trim") -> Chart:
    """A grid of quads, from points of shape (across, along, 3). u runs along it."""
    steps = np.linalg.norm(np.diff(points, axis=1), axis=2) / TEXEL
    if steps.shape[1] > 1:  # a bent strip is straightened, so that the filter follows it
        steps[:] = steps.mean(axis=0)
    u = np.pad(steps.cumsum(axis=1), ((0, 0), (1, 0)))
    u *= max(1.0, FACET_TEXELS / u.max())
    widths = np.linalg.norm(np.diff(points[:, 0], axis=0), axis=1) / TEXEL
    v = np.pad(np.maximum(widths.round(), FACET_TEXELS).cumsum(), (1, 0))
    grid = np.dstack([points, np.broadcast_to(normals, points.shape), u, np.broadcast_to(v[:, None], u.shape)])
    a, b, c, d = (corner.reshape(-1, 8) for corner in (grid[:-1, :-1], grid[:-1, 1:], grid[1:, 1:], grid[1:, :-1]))
    return Chart({material: wound(np.concatenate([np.stack([a, b, c], 1), np.stack([a, c, d], 1)]))}, blur)


def plane(outlines: dict[str, list[Pair]], axis: int, level: float, facing: float, blur: Pair) -> Chart:
    """Polygons at `level` on an axis, one for each material, given in the other two coordinates."""
    origin = np.concatenate(list(outlines.values())).min(axis=0)
    parts = {}
    for material, outline in outlines.items():
        flat = np.array(outline)
        normals = np.tile(np.eye(3)[axis] * facing, (len(flat), 1))
        corners = np.hstack([np.insert(flat, axis, level, axis=1), normals, (flat - origin) / TEXEL])
        parts[material] = wound(corners[np.array(tessellate_polygon([[(a, b, 0.0) for a, b in outline]]))])
    return Chart(parts, blur)


def shaded(charts: list[Chart], shade: float) -> list[Chart]:
    return [replace(chart, shade=shade) for chart in charts]


def mirrored(triangles: Array, axis: int) -> Array:
    """The mirror image, which reads the same texels."""
    image = triangles[:, ::-1].copy()
    image[..., [POSITION.start + axis, NORMAL.start + axis]] *= -1
    return image


def split_at(triangle: Array, points: Array) -> list[Array]:
    """Split a triangle wherever one of the points lies inside one of its edges."""
    for turn in range(3):
        a, b, c = np.roll(triangle, turn, axis=0)
        edge, offsets = (b - a)[POSITION], points - a[POSITION]
        along = offsets @ edge / (edge @ edge)
        on_edge = (np.linalg.norm(offsets - along[:, None] * edge, axis=1) < 1e-6) & (abs(along - 0.5) < 0.4999)
        if on_edge.any():
            cut = a + (b - a) * along[on_edge][0]
            return split_at(np.array([a, cut, c]), points) + split_at(np.array([cut, b, c]), points)
    return [triangle]


def mend_junctions(charts: list[Chart]) -> None:
    """Remove T-junctions, through which a rasteriser shows specks of background."""
    points = np.concatenate([chart.triangles for chart in charts])[..., POSITION].reshape(-1, 3)
    for chart in charts:
        for material, triangles in chart.parts.items():
            chart.parts[material] = np.array([piece for whole in triangles for piece in split_at(whole, points)])
