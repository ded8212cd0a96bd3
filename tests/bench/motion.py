"""Prints how sharp the works are in a moving picture at `low`, and what its frames cost, from where visitors stand.

usage: motion.py SHADERPIXEL TEXTBOOK

Sharpness is SSIM against 16 samples a pixel, over the 8x8 windows that are at least half marched work. `whole` is the
same over the whole picture. `detail` is the still's mean gradient on the works: a softer still is easier to match.
"""

import json
import statistics
import sys
import tempfile
from pathlib import Path

import numpy as np
import numpy.typing as npt
from bench import DEGREES_A_FRAME, VIEWS, heading, run

Picture = npt.NDArray[np.float64]

MOVING = ["entrance", "mandelbox", "mandelbulb", "sponge", "marble", "lantern"]
STANDING = ["julia", "pulse", "water", "marble"]


def grey(picture: Path) -> Picture:
    raw = picture.with_suffix(".gray")
    run("ffmpeg", "-y", "-i", picture, "-pix_fmt", "gray", "-f", "rawvideo", raw)
    return np.fromfile(raw, np.uint8).reshape(720, 1280).astype(np.float64)


def window_means(picture: Picture) -> Picture:
    means: Picture = np.lib.stride_tricks.sliding_window_view(picture, (8, 8))[::4, ::4].mean(axis=(2, 3))
    return means


def ssim_map(first: Picture, second: Picture) -> Picture:
    product = window_means(first) * window_means(second)
    squares = window_means(first) ** 2 + window_means(second) ** 2
    luminance = (2 * product + 2.55**2) / (squares + 2.55**2)
    covariance, variances = window_means(first * second) - product, window_means(first**2 + second**2) - squares
    scores: Picture = luminance * (2 * covariance + 7.65**2) / (variances + 7.65**2)
    return scores


def measure(program: str, textbook: str, view: str, orbit: float, folder: Path) -> list[float]:
    """The median of the last 25 frames as a share of a near frame, and the last frame's three scores."""
    scene = ["--size", "1280x720"] + ([] if view == "entrance" else ["--exhibit", view])
    moving, still, steps = (folder / f"{name}.png" for name in ("moving", "still", "steps"))
    before = float(run(textbook, *VIEWS["near"]).stdout)
    report = json.loads(run(program, "bench", *scene, "--quality", "low", "--orbit", orbit, "--frames", 61, "--json",
                            "-o", moving).stdout)
    near_ms = (before + float(run(textbook, *VIEWS["near"]).stdout)) / 2
    scene += ["--time", report["saved"][-1]["time"]]
    run(program, "render", *scene, "--samples", 16, "-o", still)
    run(program, "render", *scene, "--samples", 1, "--view", "steps", "-o", steps)
    truth = grey(still)
    scores, on_works = ssim_map(grey(moving), truth), window_means(np.sign(grey(steps))) >= 0.5
    detail = window_means(np.hypot(*np.gradient(truth)))
    return [statistics.median(report["times_ms"][-25:]) / near_ms, scores[on_works].mean(), scores.mean(),
            detail[on_works].mean()]


def print_row(name: str, row: list[float]) -> None:
    print(f"| {name} | 1/{1 / row[0]:.1f} | {row[1]:.3f} | {row[2]:.3f} | {row[3]:.1f} |", flush=True)


def main() -> None:
    program, textbook = sys.argv[1:]
    for title, views, orbit in (("moving", MOVING, DEGREES_A_FRAME), ("standing", STANDING, 0)):
        heading(title, "cost", "sharpness", "whole", "detail")
        rows = []
        for view in views:
            with tempfile.TemporaryDirectory() as folder:
                rows.append(measure(program, textbook, view, orbit, Path(folder)))
            print_row(view, rows[-1])
        print_row("mean", np.mean(rows, axis=0).tolist())


if __name__ == "__main__":
    main()
