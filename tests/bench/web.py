"""How many of a collection's web shaders look here as they do in Chromium, on the same driver.

usage: web.py PROGRAM FOLDER WORK [--sample N] [--seed N]

WORK receives both pictures of each shader. Chromium's are kept from one run to the next.

browser_render.py means all numbers to have 32 bits, as on a desktop GPU. But WebGL makes integers and gl_FragCoord
mediump unasked, and Mesa gives those 16. So each file that differs is also judged with these two raised.
"""
import argparse
import random
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

GREATEST_DIFFERENCE = 2  # the mean, in levels out of 255


def levels(picture: Path) -> bytes:
    command = ["ffmpeg", "-v", "error", "-i", f"file:{picture}", "-f", "rawvideo", "-pix_fmt", "rgb24", "-"]
    return subprocess.run(command, capture_output=True, check=True).stdout


def draw_in_browser(files: list[Path], folder: Path) -> None:
    log = folder / "tried.txt"
    tried = set(log.read_text().splitlines()) if log.exists() else set()
    new = [file for file in files if file.name not in tried]
    if new:
        tool = Path(__file__).with_name("browser_render.py")
        subprocess.run([sys.executable, tool, folder, *new], check=True, stdout=subprocess.DEVNULL)
        log.write_text("\n".join(sorted(tried | {file.name for file in new})))


def judge(program: str, file: Path, work: Path) -> bool | None:
    """None for a file that Chromium does not draw, or draws as one flat colour."""
    theirs, ours = (work / side / f"{file.name}.png" for side in ("browser", "ours"))
    expected = levels(theirs) if theirs.exists() else b""
    if expected == expected[:3] * (len(expected) // 3):
        return None
    command = ["timeout", "-s", "KILL", "180", program, "render", str(file), "--solo", "--size", "160x90"]
    result = subprocess.run([*command, "--time", "0.5", "-o", ours], capture_output=True, text=True, errors="replace")
    if result.returncode != 0:
        print(f"{file.name}: exit {result.returncode}: {result.stderr.strip()}", flush=True)
        return False
    difference = sum(abs(a - b) for a, b in zip(expected, levels(ours))) / len(expected)
    if difference > GREATEST_DIFFERENCE:
        print(f"{file.name}: differs by {difference:.1f}", flush=True)
    return difference <= GREATEST_DIFFERENCE


def with_32_bits(file: Path, folder: Path) -> Path:
    text = file.read_text(encoding="utf-8-sig", errors="replace")
    if file.suffix == ".frag":
        text = re.sub(r"(precision\s+\w+\s+float\s*;)", r"\1 precision highp int; vec4 at32() { return @@; }", text, 1)
        text = text.replace("gl_FragCoord", "at32()").replace("@@;", "gl_FragCoord;")
    folder.mkdir(exist_ok=True)
    (folder / file.name).write_text(text)
    return folder / file.name


def judge_all(program: str, files: list[Path], drawn: list[Path], work: Path) -> list[bool | None]:
    """Chromium draws `drawn`, which have the same names as `files`."""
    (work / "ours").mkdir(parents=True, exist_ok=True)
    draw_in_browser(drawn, work / "browser")
    with ThreadPoolExecutor(2) as pool:
        return list(pool.map(lambda file: judge(program, file, work), files))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("folder", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--sample", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    every = sorted(file for file in args.folder.iterdir() if file.suffix in (".json", ".frag"))
    files = random.Random(args.seed).sample(every, min(args.sample, len(every)))
    verdicts = judge_all(args.program, files, files, args.work)
    matches, judged = verdicts.count(True), len(files) - verdicts.count(None)
    print(f"Of {len(files)} files, Chromium draws {judged}. {matches} match: {matches / max(judged, 1):.1%}")
    differing = [file for file, verdict in zip(files, verdicts) if verdict is False]
    raised = [with_32_bits(file, args.work / "raised") for file in differing]
    matches += judge_all(args.program, differing, raised, args.work / "raised").count(True)
    print(f"With 32 bits throughout, {matches} match: {matches / max(judged, 1):.1%}")


if __name__ == "__main__":
    main()
