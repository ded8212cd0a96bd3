"""Prints how time and memory grow with a shader, a gallery, a model and a film: each at ten times the size.

usage: growth.py SHADERPIXEL
"""

import math
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path


def shader(folder: Path, lines: int) -> Path:
    """Functions of ten lines, each of which counts towards the picture."""
    count = lines // 11
    code = "#define TURN(p, a) (mat2(cos(a), sin(a), -sin(a), cos(a)) * (p))\n"
    for number in range(count):
        code += f"""// Disc {number}
float disc{number}(vec2 p) {{
    vec2 q;
    float radius = {0.02 + 0.1 * (number * 0.618 % 1):.4f}, away;
    q = TURN(p, {number}.0) - vec2({number / count:.4f}, 0);
    q.x += 0.01 * iTime;
    away = length(q) - radius;
    return smoothstep(0.0, 0.01, -away);
}}

"""
    code += "void mainImage(out vec4 colour, vec2 at) {\n    vec2 p = at / iResolution.y - 0.5;\n"
    code += "".join(f"    colour += 0.2 * disc{number}(p);\n" for number in range(count))
    (folder / "discs.frag").write_text(code + "}\n")
    return folder / "discs.frag"


def gallery(folder: Path, works: int) -> Path:
    for number in range(works):
        shader(folder, 22).rename(folder / f"{number:04}.frag")
    entries = "".join(f'[[exhibit]]\nsource = "{number:04}.frag"\n' for number in range(works))
    (folder / "gallery.toml").write_text(entries)
    return folder / "gallery.toml"


def model(folder: Path, triangles: int) -> Path:
    """A ball without normals, so that they must be computed."""
    side = round(math.sqrt(triangles / 2))
    with open(folder / "ball.obj", "w") as out:
        for row in range(side + 1):
            height, radius = math.cos(math.pi * row / side), math.sin(math.pi * row / side)
            for angle in (math.tau * column / side for column in range(side)):
                out.write(f"v {radius * math.cos(angle):.6f} {height:.6f} {radius * math.sin(angle):.6f}\n")
        for corner in range(side * side):
            beside = corner - corner % side + (corner + 1) % side
            out.write(f"f {corner + 1} {beside + 1} {beside + side + 1} {corner + side + 1}\n")
    return folder / "ball.obj"


def cost(*command: object) -> tuple[float, float]:
    """Seconds, and the peak MB of the largest process. Nothing comes from the driver's cache."""
    with tempfile.TemporaryDirectory() as cache:
        started = time.monotonic()
        child = subprocess.Popen(["timeout", "-s", "KILL", "900", *map(str, command)], stdout=subprocess.DEVNULL,
                                 env=os.environ | {"MESA_SHADER_CACHE_DIR": cache})
        _, status, usage = os.wait4(child.pid, 0)
    if status != 0:
        sys.exit(f"failed: {command}")
    return time.monotonic() - started, usage.ru_maxrss / 1000


def rows(program: str, make: Callable[[Path, int], Path], unit: str, *sizes: int) -> None:
    for size in sizes:
        with tempfile.TemporaryDirectory() as folder:
            source = make(Path(folder), size)
            read = cost(program, "list", source)
            drawn = cost(program, "render", source, "--size", "640x360", "--samples", 1, "-o", Path(folder, "a.png"))
        print(f"| a {make.__name__} of {size:,} {unit} | {read[0]:.2f} s, {read[1]:.0f} MB "
              f"| {drawn[0]:.1f} s, {drawn[1]:.0f} MB |", flush=True)


def films(program: str) -> None:
    print("\n| film | peak memory |\n| --- | --- |")
    for size in (1, 10):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            _, gif = cost(program, "render", shader(folder, 22), "--solo", "--size", "640x360", "--fps", 50,
                          "--seconds", size, "-o", folder / "a.gif")
            _, tour = cost(program, "render", gallery(folder, 16 * size), "--tour", "--fps", 0.2, "--size", "320x180",
                           "--samples", 1, "-o", folder / "%d.png")
        print(f"| a GIF of {50 * size} frames | {gif:.0f} MB |\n| a tour of {16 * size} canvases | {tour:.0f} MB |")


def main() -> None:
    print("\n| input | `list` | `render` |\n| --- | --- | --- |")
    rows(sys.argv[1], shader, "lines", 300, 3000)
    rows(sys.argv[1], gallery, "works", 50, 500, 5000)
    rows(sys.argv[1], model, "triangles", 100_000, 1_000_000)
    films(sys.argv[1])


if __name__ == "__main__":
    main()
