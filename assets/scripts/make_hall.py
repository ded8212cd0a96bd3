"""Makes everything in assets/hall/:

    blender -b --factory-startup --python-exit-code 1 -P assets/scripts/make_hall.py [-- --samples N]
"""

import argparse
import sys
from pathlib import Path

import numpy as np

SCRIPTS = Path(__file__).resolve().parent
sys.path.insert(0, str(SCRIPTS))  # Blender leaves a script's own folder off the path
sys.dont_write_bytecode = True

import bake  # noqa: E402
import charts  # noqa: E402
import export  # noqa: E402
import geometry  # noqa: E402

# Whether the +Z end and the -Z end are open.
VARIANTS = {"single": (False, False), "first": (False, True), "middle": (True, True), "last": (True, False)}


def main() -> None:
    parser = argparse.ArgumentParser(prog="make_hall.py")
    parser.add_argument("--samples", type=int, default=256, help="paths for each texel; 32 makes a quick draft")
    options = parser.parse_args(sys.argv[sys.argv.index("--") + 1:] if "--" in sys.argv else [])

    folder = SCRIPTS.parent / "hall"
    folder.mkdir(exist_ok=True)
    export.write_textures(folder)

    quarters = {is_open: geometry.quarter(is_open) for is_open in (True, False)}
    # One layout serves both ends, so that their light can be blended texel by texel.
    cells = charts.pack(quarters[True], quarters[False])
    tiles = bake.bake(quarters[True], quarters[False], cells, options.samples)
    for name, ends in VARIANTS.items():
        parts = geometry.room(*(charts.placed(quarters[is_open], cells, tile) for tile, is_open in enumerate(ends)))
        export.write_room(folder, name, parts, np.vstack([tiles[is_open] for is_open in ends]))
        print(f"{name}: {sum(map(len, parts.values()))} triangles")


if __name__ == "__main__":
    main()
