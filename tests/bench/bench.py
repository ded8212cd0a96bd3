"""Prints the tables of docs/performance.md: our frames against the textbook marcher's, in one run.

usage: bench.py SHADERPIXEL TEXTBOOK
"""

import json
import math
import os
import re
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

Point = tuple[float, float, float]

VIEWS: dict[str, Point] = {"far": (6, 3, 9), "near": (2.2, 1, 3.4), "close": (0.9, 0.4, 2.6)}
# From these a work fills the frame. A canvas always does.
FILLING_VIEW = "--eye 1.1,0.5,1.7 --target 0,0,0 --fov 24"
FILLING_VIEWS = {"mandelbox": "--eye 2.2,1,3.4 --target 0,0,0 --fov 24", "portal": "--eye 0,0.2,1 --target 0,0,-4",
                 "ring": "--eye 0,-0.6,0.8 --target 0,-0.7,0 --fov 24"}
# An eye and a target at a thousand times, and further down the same dive at 1.2 million.
DIVES = {"mandelbox": [("0.6703515,1.7818023,1.9504460", "0.6670885,1.7872111,1.9415937"),
                       ("0.6683050762,1.7850024914,1.9437982977", "0.6683136223,1.7849986198,1.9437917869")],
         "sponge": [("0.3791671,0.6029127,0.9837796", "0.3779922,0.6049276,0.9770470"),
                    ("0.3786725893,0.6049252991,0.9761484682", "0.3786742075,0.6049272602,0.9761355425")]}
FRAMES = 40
DEGREES_A_FRAME = 0.3


def run(*command: object) -> "subprocess.CompletedProcess[str]":
    return subprocess.run([str(word) for word in command], check=True, capture_output=True, text=True, timeout=900,
                          env=os.environ | {"SDL_VIDEODRIVER": "offscreen"})


def textbook_ms(textbook: str, eye: Point) -> float:
    """The mean over five points of the arc that ends at the eye."""
    x, y, z = eye
    times = []
    for quarter in range(5):
        angle = math.radians(-FRAMES * DEGREES_A_FRAME * quarter / 4)
        cos, sin = math.cos(angle), math.sin(angle)
        times.append(float(run(textbook, x * cos + z * sin, y, z * cos - x * sin).stdout))
    return statistics.mean(times)


def ssim(first: Path, second: Path) -> float:
    log = run("ffmpeg", "-i", first, "-i", second, "-lavfi", "[0]format=gray[a];[1]format=gray[b];[a][b]ssim",
              "-f", "null", "-").stderr
    return float(re.findall(r"All:([\d.]+)", log)[-1])


def mean_and_spread(picture: Path) -> tuple[float, float]:
    """Of its grey levels, out of 255: a dark or flat picture would score a high SSIM for nothing."""
    raw = picture.with_suffix(".gray")
    run("ffmpeg", "-y", "-i", picture, "-pix_fmt", "gray", "-f", "rawvideo", raw)
    levels = raw.read_bytes()[::7]
    return statistics.fmean(levels), statistics.pstdev(levels)


def heading(*columns: str) -> None:
    print(f"\n| {' | '.join(columns)} |\n{'| --- ' * len(columns)}|")


def bench(program: str, *options: object) -> Any:
    return json.loads(run(program, "bench", "--size", "1280x720", "--quality", "medium", "--orbit", DEGREES_A_FRAME,
                          "--frames", FRAMES, "--json", *options).stdout)


def mandelbox_table(program: str, textbook: dict[str, float], folder: Path) -> None:
    heading("view", "textbook", "ours", "times faster", "SSIM", "grey: mean, spread")
    moving, still = folder / "moving.png", folder / "still.png"
    for name, eye in VIEWS.items():
        view = ["--solo", "--exhibit", "mandelbox", "--fov", 45, "--target", "0,0,0",
                "--eye", ",".join(map(str, eye))]
        theirs = textbook[name]
        report = bench(program, *view, "-o", moving)
        run(program, "render", *view, "--size", "1280x720", "--samples", 16, "-o", still)
        mean, spread = mean_and_spread(moving)
        print(f"| {name} | {theirs:.0f} ms | {report['median_ms']:.0f} ms | {theirs / report['median_ms']:.1f} "
              f"| {ssim(moving, still):.3f} | {mean:.0f}, {spread:.0f} |", flush=True)
    print(f"\n{report['renderer']}, {os.cpu_count()} cores")


def dive_table(program: str) -> None:
    heading("work", "at a thousand times", "at the bottom", "ratio")
    for name, poses in DIVES.items():
        shallow, deep = (bench(program, "--solo", "--exhibit", name, "--eye", eye, "--target", target)["median_ms"]
                         for eye, target in poses)
        print(f"| {name} | {shallow:.0f} ms | {deep:.0f} ms | {deep / shallow:.1f} |", flush=True)


def tour_table(program: str, near_ms: float, folder: Path) -> None:
    heading("median frame", "95th percentile", "SSIM: mean, lowest")
    report = json.loads(run(program, "bench", "--tour", "--quality", "low", "--size", "1280x720", "--json",
                            "-o", folder / "tour%d.png").stdout)
    scores = []
    for moment in report["saved"]:
        run(program, "render", "--tour", "--time", moment["time"], "--samples", 16, "-o", folder / "still.png")
        scores.append(ssim(moment["file"], folder / "still.png"))
    times = (f"{report[key]:.0f} ms, 1/{near_ms / report[key]:.1f}" for key in ("median_ms", "p95_ms"))
    print(f"| {' | '.join(times)} | {statistics.mean(scores):.3f}, {min(scores):.3f} |")
    shares = sorted(((share, part) for part, share in report["shares"].items()), reverse=True)
    print(f"\nSlowest frame: {max(report['times_ms'][1:]):.0f} ms.",
          ", ".join(f"{part} {share:.0%}" for share, part in shares), flush=True)


def works_table(program: str, near_ms: float) -> None:
    heading("work", "kind", "frame", "share of the textbook's near frame")
    for work in json.loads(run(program, "list", "--json").stdout):
        view = FILLING_VIEWS.get(work["name"], FILLING_VIEW)
        ours = bench(program, "--solo", "--exhibit", work["name"], "--time", 5, *view.split())["median_ms"]
        print(f"| {work['name']} | {work['kind']} | {ours:.0f} ms | {ours / near_ms:.2f} |", flush=True)


def main() -> None:
    program, yardstick = sys.argv[1:]
    textbook = {name: textbook_ms(yardstick, eye) for name, eye in VIEWS.items()}
    with tempfile.TemporaryDirectory() as folder:
        mandelbox_table(program, textbook, Path(folder))
        tour_table(program, textbook["near"], Path(folder))
    dive_table(program)
    works_table(program, textbook["near"])


if __name__ == "__main__":
    main()
