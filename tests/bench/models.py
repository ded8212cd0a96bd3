"""Hangs each ordinary model of a checkout of assimp's test/models, and counts those that show.

usage: models.py SHADERPIXEL MODELS PICTURES
"""

import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

FOLDERS = ["OBJ", "glTF", "glTF2", "FBX", "PLY", "STL", "Collada", "3DS"]
EXTENSIONS = {".obj", ".gltf", ".glb", ".fbx", ".ply", ".stl", ".dae", ".3ds"}
FAULTY_ON_PURPOSE = re.compile("invalid|malformed|fuzz|crash|wrong|broken|incorrect|outofrange|missing|recursive|"
                               "schemafail|issue|empty|cve|overflow|badnormals|infinites|norootnode", re.IGNORECASE)


def fault_in(program: str, model: Path, picture: Path) -> str:
    """Nothing for a model that loads and covers some of its picture."""
    done = subprocess.run([program, "render", model, "--solo", "--size", "160x120", "-o", picture],
                          capture_output=True, text=True, errors="replace", timeout=120)
    if done.returncode != 0:
        return done.stderr.strip().split("error: ")[-1] or f"exit status {done.returncode}"
    levels = subprocess.run(["ffmpeg", "-i", picture, "-pix_fmt", "gray", "-f", "rawvideo", "-"],
                            check=True, capture_output=True).stdout
    return "" if sum(level > 8 for level in levels) >= 20 else "the picture is black"


def main() -> None:
    program, models, pictures = sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])
    pictures.mkdir(parents=True, exist_ok=True)
    tried: Counter[str] = Counter()
    shown: Counter[str] = Counter()
    for folder in FOLDERS:
        for model in sorted((models / folder).rglob("*")):
            name = str(model.relative_to(models))
            if model.suffix.lower() not in EXTENSIONS or FAULTY_ON_PURPOSE.search(name):
                continue
            fault = fault_in(program, model, pictures / (name.replace("/", "-") + ".png"))
            tried[folder] += 1
            shown[folder] += not fault
            if fault:
                print(f"{name}: {fault}", flush=True)
    print(", ".join(f"{folder} {shown[folder]} of {tried[folder]}" for folder in FOLDERS))


if __name__ == "__main__":
    main()
