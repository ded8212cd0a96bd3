"""Prints how near plain `render` is to a converged photograph, at the entrance and at each work's viewpoint.

usage: light.py SHADERPIXEL FOLDER

The photographs take a quarter of an hour on two cores, so they are kept in FOLDER. Empty it when the gallery or the
path tracer has changed. The program must have been built with `make denoiser`.
"""

import json
import statistics
import sys
from pathlib import Path

from bench import heading, run

COMMON = ("--size", "256x144", "--time", 2.35)


def levels(picture: Path) -> bytes:
    raw = picture.with_suffix(".rgb")
    run("ffmpeg", "-y", "-i", picture, "-pix_fmt", "rgb24", "-f", "rawvideo", raw)
    return raw.read_bytes()


def difference(program: str, name: str, view: list[str], folder: Path) -> float:
    """The mean over all pixels and colours, in levels out of 255."""
    photo, plain = folder / f"{name}-photo.png", folder / f"{name}.png"
    if not photo.exists():
        run(program, "render", *view, *COMMON, "--photo", "--samples", 128, "--denoise", "-o", photo)
    run(program, "render", *view, *COMMON, "--samples", 16, "-o", plain)
    return statistics.fmean(abs(a - b) for a, b in zip(levels(photo), levels(plain)))


def main() -> None:
    program, folder = sys.argv[1], Path(sys.argv[2])
    folder.mkdir(parents=True, exist_ok=True)
    views: dict[str, list[str]] = {"entrance": []}
    views |= {work["name"]: ["--exhibit", work["name"]] for work in json.loads(run(program, "list", "--json").stdout)}
    heading("view", "mean difference")
    differences = []
    for name, view in views.items():
        differences.append(difference(program, name, view, folder))
        print(f"| {name} | {differences[-1]:.1f} |", flush=True)
    print(f"| mean | {statistics.fmean(differences):.2f} |")


if __name__ == "__main__":
    main()
