"""Draws a random sample of a public collection, counts the files that show something, and makes a contact sheet.

usage: hosts.py PROGRAM FOLDER WORK (fragmentarium | map | vr | isf | bonzomatic) [--sample N] [--seed N]

WORK receives the pictures and sheet.png. A count proves little, since a box full of noise shows something too: look
at the sheet.
"""
import argparse
import random
import re
import statistics
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from web import levels

# For each collection: its extensions, what a file of it holds, and the options that draw it.
COLLECTIONS: dict[str, tuple[tuple[str, ...], str, list[str]]] = {
    "fragmentarium": ((".frag",), r"float\s+DE\s*\([^)]*\)\s*[{/]", []),
    "map": ((".json",), r"(float|vec[234])\s+map\s*\(\s*(const\s+)?(in\s+)?vec3", ["--as", "solid"]),
    "vr": ((".json",), r"void\s+mainVR\s*\(", ["--as", "window"]),
    "isf": ((".fs",), r"^\s*/\*", []),
    "bonzomatic": ((".glsl", ".frag"), r"uniform\s+float\s+fGlobalTime", []),
}
COLUMNS = 10


def sample(folder: Path, collection: str, count: int, seed: int) -> list[Path]:
    extensions, sign, _ = COLLECTIONS[collection]
    files = sorted(file for file in folder.rglob("*") if file.suffix in extensions)
    random.Random(seed).shuffle(files)
    chosen: list[Path] = []
    for file in files:
        if len(chosen) < count and re.search(sign, file.read_text(encoding="utf-8-sig", errors="replace")):
            chosen.append(file)
    return chosen


def draw(program: str, file: Path, options: list[str], picture: Path) -> str:
    """Returns "shows", "flat", "newer" for a file that needs more than OpenGL 4.1, or "fails"."""
    command = ["timeout", "-s", "KILL", "120", program, "render", str(file), "--solo", *options]
    command += ["--size", "192x144", "--fov", "44", "--time", "1", "--samples", "1", "-o", str(picture)]
    result = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if result.returncode != 0:
        print(picture.stem, file, *result.stderr.strip().splitlines()[-2:], flush=True)
        subprocess.run(["ffmpeg", "-v", "error", "-y", "-f", "lavfi", "-i", "color=maroon:192x144", "-frames:v", "1",
                        f"file:{picture}"], check=True)
        return "newer" if "more than the OpenGL 4.1" in result.stderr else "fails"
    pixels = levels(picture)
    if max(statistics.pstdev(pixels[colour::21]) for colour in range(3)) > 1:
        return "shows"
    print(picture.stem, file, "is one flat colour", flush=True)
    return "flat"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("folder", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("collection", choices=COLLECTIONS)
    parser.add_argument("--sample", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    args.work.mkdir(parents=True, exist_ok=True)
    files = sample(args.folder, args.collection, args.sample, args.seed)
    (args.work / "files.txt").write_text("".join(f"{number:03} {file}\n" for number, file in enumerate(files)))
    options = COLLECTIONS[args.collection][2]
    pictures = [args.work / f"{number:03}.png" for number in range(len(files))]
    with ThreadPoolExecutor(2) as pool:
        verdicts = list(pool.map(lambda file, picture: draw(args.program, file, options, picture), files, pictures))
    tiling = f"trim=end_frame={len(files)},tile={COLUMNS}x{-(-len(files) // COLUMNS)}"
    subprocess.run(["ffmpeg", "-v", "error", "-y", "-i", "%03d.png", "-frames:v", "1", "-vf", tiling, "sheet.png"],
                   cwd=args.work, check=True)
    counts = (f"{verdicts.count(each)} {each}" for each in ("shows", "flat", "fails", "newer"))
    print(f"Of {len(files)}:", ", ".join(counts))


if __name__ == "__main__":
    main()
