"""Procedural textures, in linear colour, top row first. All but the sky repeat."""

import numpy as np

from mesh import Array, unit

FLOOR_REPEAT, PLASTER_REPEAT, STONE_REPEAT = 4.0, 4.0, 2.0  # metres; each divides the distance between rooms
PLANK_RATIO = 6  # length over width
ZIGZAGS = 5  # across one repeat of the floor
PLANK_WIDTH = FLOOR_REPEAT / (ZIGZAGS * PLANK_RATIO * 2 ** 0.5)


def noise(seed: int, size: int, lowest: float, slope: float) -> Array:
    """Repeating noise of unit deviation, whose spectrum falls by a power from `lowest` cycles upwards."""
    cycles = np.fft.fftfreq(size, 1 / size)
    spectrum = np.fft.fft2(np.random.default_rng(seed).normal(size=(size, size)))
    field = np.fft.ifft2(spectrum * (cycles ** 2 + cycles[:, None] ** 2 + lowest ** 2) ** (-slope / 2)).real
    return np.asarray((field - field.mean()) / field.std())


def sample(field: Array, u: Array, v: Array) -> Array:
    """Bilinear and repeating, with coordinates in texels."""
    i, j, size = np.floor(u).astype(int), np.floor(v).astype(int), len(field)
    rows = [field[row % size, i % size] * (i + 1 - u) + field[row % size, (i + 1) % size] * (u - i)
            for row in (j, j + 1)]
    return np.asarray(rows[0] * (j + 1 - v) + rows[1] * (v - j))


def smoothstep(low: float, high: float, value: Array) -> Array:
    t = np.clip((value - low) / (high - low), 0.0, 1.0)
    return np.asarray(t * t * (3 - 2 * t))


def herringbone(size: int) -> tuple[Array, Array, Array]:
    """For each texel: its plank's number, and metres along and across from that plank's centre."""
    z, x = (np.indices((size, size)) + 0.5) * ZIGZAGS * PLANK_RATIO / size
    a, b = z + x + 0.01, z - x + 0.01
    i, j = np.floor(a).astype(int), np.floor(b).astype(int)
    column, step = np.divmod(i - j, PLANK_RATIO)
    leans_right = column % 2 == 0
    start = np.where(leans_right, i - step, j - (PLANK_RATIO - 1 - step))
    along = np.where(leans_right, a, b) - start - PLANK_RATIO / 2
    across = np.where(leans_right, b - j, a - i) - 0.5
    row = (start + np.where(leans_right, j, i)) % (2 * ZIGZAGS * PLANK_RATIO)
    return row * 2 * ZIGZAGS + column % (2 * ZIGZAGS), along * PLANK_WIDTH, across * PLANK_WIDTH


def parquet() -> tuple[Array, Array]:
    """Oak herringbone: colour, and normals at half the size."""
    size = 2048
    plank, along, across = herringbone(size)
    tone, hue, heart, depth, taper, place, tilt = (
        values[plank] for values in np.random.default_rng(1).normal(size=(7, plank.max() + 1)))
    soft, sharp = noise(2, 256, 12.0, 3.0), noise(3, 256, 60.0, 1.5)

    def grain(field: Array, lengthwise: float, crosswise: float) -> Array:
        return sample(field, along * lengthwise + place * 900, across * crosswise + taper * 700)

    # A plank is a slanting slice through the tree's growth rings.
    radius = np.hypot(across + heart * 0.05, 0.035 + depth * 0.015 + along * taper * 0.04)
    rings = smoothstep(0.2, 1.0, np.sin((radius + 0.0013 * grain(soft, 25, 130)) * 2 * np.pi / 0.0065))
    pores = grain(sharp, 28, 480)
    shade = 0.105 * tone.clip(-2, 2) + 0.07 * grain(soft, 14, 170) + 0.065 * pores - 0.17 * rings
    shade += 0.035 * np.where(plank % 2, 1, -1)  # the two directions of grain catch the light differently
    colour = (0.37, 0.20, 0.088) * np.exp(shade[..., None] * (1.0, 1.12, 1.25) + hue[..., None] * (0.0, 0.018, 0.05))
    edge = np.minimum(PLANK_WIDTH / 2 - abs(across), PLANK_WIDTH * PLANK_RATIO / 2 - abs(along))
    colour *= (0.45 + 0.55 * smoothstep(0.0, 0.0026, edge))[..., None]

    height = (0.0004 + 0.007 * tilt * across - 0.06 * across ** 2) * smoothstep(0.0, 0.004, edge) + 8e-6 * pores
    height = height.reshape(size // 2, 2, size // 2, 2).mean(axis=(1, 3))
    dz, dx = ((np.roll(height, -1, axis) - np.roll(height, 1, axis)) * size / (4 * FLOOR_REPEAT) for axis in (0, 1))
    return colour, unit(np.dstack([-dx, dz, np.ones_like(dx)]))  # green points up the image, towards -Z


def plaster() -> Array:
    """Limewash: faint clouds, the edges of brush strokes, and a fine tooth."""
    strokes = np.tanh(2.5 * noise(4, 1024, 14.0, 2.2))
    shade = 0.016 * noise(5, 1024, 5.0, 1.5) + 0.009 * strokes + 0.009 * noise(6, 1024, 200.0, 1.0)
    return np.asarray(0.9 * np.exp(shade)[..., None] * np.ones(3))


def stone() -> Array:
    """Dark marble with pale veins."""
    veins = np.exp(-(noise(7, 512, 2.0, 2.1) / 0.07) ** 2) * smoothstep(-0.5, 1.5, noise(8, 512, 3.0, 3.0))
    shade = 0.11 * noise(9, 512, 3.0, 1.6) + 0.04 * noise(10, 512, 100.0, 1.0) + 0.6 * veins
    return np.asarray((0.095, 0.088, 0.078) * np.exp(shade[..., None] * (1.0, 1.05, 1.15)))


def sky() -> Array:
    cloud = smoothstep(-0.6, 1.5, noise(11, 512, 2.5, 2.1))[..., None]
    return np.asarray((1 - cloud) * (0.50, 0.70, 1.0) + cloud * (1.0, 0.99, 0.98))
