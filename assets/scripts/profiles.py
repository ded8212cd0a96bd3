"""Cross-sections of the mouldings.

A profile is a list of runs, with a crease between each and the next. A run is an array of rows
(out, up, normal's out, normal's up), where `out` is the distance from the wall into the room.
"""

from typing import NamedTuple

import numpy as np

from mesh import Array, Pair, unit

SKIRTING_DEPTH, SKIRTING_TOP = 0.04, 0.28
WALL_TOP = 4.3
BED = (0.09, 4.55)  # the foot of the band that carries the modillions
SOFFIT = (0.37, 4.73)  # the outer edge of the overhang above them
LEDGE_TOP = 4.92
COVE_TOP = 6.2
GLASS_HEIGHT = 6.62
FRAME_WIDTH = 0.45  # from the top of the cove to the glass


class Step(NamedTuple):
    """A run's far end. A positive bend, in degrees, is convex; it shapes the light, and costs no triangles."""

    out: float
    up: float
    bend: float = 0.0


def trace(start: Pair, steps: list[Step]) -> list[Array]:
    runs = []
    for step in steps:
        heading = np.arctan2(step.up - start[1], step.out - start[0]) + np.radians([-step.bend / 2, step.bend / 2])
        runs.append(np.column_stack([np.array([start, step[:2]]), np.sin(heading), -np.cos(heading)]))
        start = step.out, step.up
    return runs


def skirting() -> list[Array]:
    return trace((SKIRTING_DEPTH, 0.0), [
        Step(SKIRTING_DEPTH, 0.20), Step(0.022, 0.205), Step(0.022, 0.24, 110), Step(0.0, SKIRTING_TOP, -60)])


def architrave(reveal: float) -> list[Array]:
    """From the middle of the wall's thickness round to its face. Here `up` points away from the opening."""
    return trace((-reveal, 0.0), [
        Step(0.035, 0.0), Step(0.035, 0.10), Step(0.055, 0.112), Step(0.055, 0.22),
        Step(0.105, 0.265, -80), Step(0.105, 0.32, 50), Step(0.0, 0.32)])


def frieze() -> list[Array]:
    """The cornice below the modillions."""
    return trace((0.0, WALL_TOP), [
        Step(0.04, WALL_TOP), Step(0.04, 4.345, 130), Step(0.02, 4.345), Step(0.02, 4.48), Step(*BED, 80)])


def bed() -> list[Array]:
    """The two faces that the modillions join."""
    return trace(BED, [Step(BED[0], SOFFIT[1]), Step(*SOFFIT)])


def crown() -> list[Array]:
    return trace(SOFFIT, [Step(SOFFIT[0], 4.80), Step(0.46, 4.89, -90), Step(0.46, LEDGE_TOP)])


def ledge() -> Array:
    """The top of the cornice, which is the cove's lamp."""
    return trace((0.46, LEDGE_TOP), [Step(0.0, LEDGE_TOP)])[0]


def cove(reach: float) -> Array:
    """A quarter of an ellipse."""
    angle, rise = np.linspace(0.0, np.pi / 2, 8), COVE_TOP - LEDGE_TOP
    normals = unit(np.column_stack([np.cos(angle) / reach, -np.sin(angle) / rise]))
    return np.column_stack([reach * (1 - np.cos(angle)), LEDGE_TOP + rise * np.sin(angle), normals])


def lantern(reach: float) -> list[Array]:
    """The frame at the top of the cove, and the well up to the glass."""
    steps = [Step(0.0, 6.06), Step(0.07, 6.06, 100), Step(0.07, 6.09), Step(0.29, 6.09), Step(0.29, 6.06),
             Step(0.37, 6.10, 100), Step(0.37, 6.44), Step(FRAME_WIDTH, 6.52, -80), Step(FRAME_WIDTH, GLASS_HEIGHT)]
    return trace((reach, COVE_TOP), [step._replace(out=step.out + reach) for step in steps])
