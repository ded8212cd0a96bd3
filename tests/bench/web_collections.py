"""How many random shaders of a public collection look in a site as they do on the desktop.

usage: web_collections.py PROGRAM FOLDER WORK (shadertoy | isf | bonzomatic | fragmentarium) [--sample N] [--seed N]

Files are drawn in a random order until N have drawn on the desktop, as more than one flat colour. WORK receives both
pictures of each.
"""
import argparse
import json
import subprocess
import sys
from pathlib import Path

import hosts

sys.path.append(str(Path(__file__).parents[1] / "web"))
from browser import Browser, Host, levels, mean_difference  # noqa: E402

GREATEST_DIFFERENCE = 4  # the mean, in levels out of 255
SIZE = (160, 90)
hosts.COLLECTIONS["shadertoy"] = ((".json",), "renderpass", [])


def drawn_on_desktop(program: str, files: list[Path], count: int, work: Path) -> dict[str, Path]:
    """By the names that their pictures have. A picture that is there already is used again."""
    drawn: dict[str, Path] = {}
    for number, file in enumerate(files):
        picture = work / f"w{number}-desktop.png"
        command = ["timeout", "-s", "KILL", "30", program, "render", str(file), "--solo", "--time", "0.5"]
        command += ["--size", f"{SIZE[0]}x{SIZE[1]}", "--samples", "16", "-o", str(picture)]
        if not picture.exists() and subprocess.run(command, capture_output=True).returncode != 0:
            picture.unlink(missing_ok=True)
            continue
        pixels = levels(picture.read_bytes())
        if pixels != pixels[:3] * (len(pixels) // 3):
            drawn[f"w{number}"] = file.absolute()
        if len(drawn) == count:
            break
    return drawn


def pack(program: str, files: dict[str, Path], work: Path) -> None:
    entries = (f"[[exhibit]]\nname = '{name}'\nsource = {json.dumps(str(file))}\n" for name, file in files.items())
    (work / "gallery.toml").write_text("format = 1\n" + "".join(entries))
    if not (work / "site").exists():
        subprocess.run([program, "pack", work / "gallery.toml", "--web", "-o", work / "site"], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("folder", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("collection", choices=hosts.COLLECTIONS)
    parser.add_argument("--sample", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    args.work.mkdir(parents=True, exist_ok=True)
    candidates = hosts.sample(args.folder, args.collection, 3 * args.sample, args.seed)
    files = drawn_on_desktop(args.program, candidates, args.sample, args.work)
    pack(args.program, files, args.work)
    host, browser = Host(args.work), Browser()
    differences: list[float] = []
    try:
        browser.resize(SIZE)
        for name, file in files.items():
            browser.open(f"{host.url}/site/#exhibit={name}&solo&time=0.5&paused&bare&quality=medium")
            try:
                browser.wait_until("resting", seconds=40)
            except (TimeoutError, RuntimeError) as fault:
                print(name, fault)
            picture = browser.screenshot()
            (args.work / f"{name}-web.png").write_bytes(picture)
            differences.append(mean_difference((args.work / f"{name}-desktop.png").read_bytes(), picture))
            if differences[-1] > GREATEST_DIFFERENCE:
                error = browser.run("return document.querySelector('#words .error')?.textContent ?? ''")
                print(f"{name} {file}: differs by {differences[-1]:.1f}. {error}", flush=True)
    finally:
        browser.close()
        host.close()
    matches = sum(difference <= GREATEST_DIFFERENCE for difference in differences)
    print(f"Of {len(differences)} that draw on the desktop, {matches} match: {matches / len(differences):.0%}")


if __name__ == "__main__":
    main()
