"""Prints how near a photograph of the empty hall is to Blender's Cycles, in linear light.

usage: blender -b --factory-startup --python-exit-code 1 -P tests/bench/cycles.py -- SHADERPIXEL
"""

import math
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import bpy
import numpy as np

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "assets/scripts"))
sys.dont_write_bytecode = True

import bake  # noqa: E402
import geometry  # noqa: E402

WIDTH, HEIGHT, BLOCK, SAMPLES = 160, 96, 8, 128
PAINT = 0.216  # the grey #808080
# A gallery needs a work. This one is empty and unlit, and stands behind the camera.
GALLERY = """room = [{colour = "#808080"}]
exhibit = [{source = "nothing.glsl", size = 0.2, position = [0, 0.1, 5.3], light_strength = 0}]"""


def block_means(file: Path) -> Any:
    pixels = np.array(bpy.data.images.load(str(file)).pixels[:]).reshape(HEIGHT, WIDTH, 4)[..., :3]
    return pixels.reshape(HEIGHT // BLOCK, BLOCK, WIDTH // BLOCK, BLOCK, 3).mean(axis=(1, 3))


def by_cycles(file: Path) -> None:
    """The room of the bake, whose surfaces are Lambertian and have the mean colours of their textures."""
    bake.new_scene(SAMPLES)
    closed = geometry.quarter(False)
    bake.add_room(geometry.room(closed, closed), 0.0, 0.9 * PAINT)
    scene = bpy.context.scene
    scene.cycles.max_bounces = scene.cycles.diffuse_bounces = 32
    scene.cycles.sample_clamp_indirect = 0
    scene.cycles.pixel_filter_type = "BOX"
    scene.camera = bpy.data.objects.new("camera", bpy.data.cameras.new("camera"))
    scene.collection.objects.link(scene.camera)
    scene.camera.location = (0, 2.5, 4)
    scene.camera.data.sensor_fit, scene.camera.data.angle_y = "VERTICAL", math.radians(80)
    scene.render.resolution_x, scene.render.resolution_y = WIDTH, HEIGHT
    scene.render.image_settings.file_format, scene.render.filepath = "OPEN_EXR", str(file)
    bpy.ops.render.render(write_still=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "nothing.glsl").write_text("float sdf(vec3 p) { return 1.0; }")
        (folder / "gallery.toml").write_text(GALLERY)
        subprocess.run([sys.argv[-1], "render", folder / "gallery.toml", "--photo", "--samples", str(SAMPLES),
                        "--size", f"{WIDTH}x{HEIGHT}", "--eye", "0,2.5,4", "--target", "0,2.5,0", "--fov", "80",
                        "-o", folder / "ours.exr"], check=True, capture_output=True, timeout=900)
        by_cycles(folder / "theirs.exr")
        ours, theirs = block_means(folder / "ours.exr"), block_means(folder / "theirs.exr")
    print("ours over Cycles, in the mean of each colour:", (ours.mean(axis=(0, 1)) / theirs.mean(axis=(0, 1))).round(3))
    print(f"median difference of blocks of {BLOCK}x{BLOCK} pixels: {np.median(abs(ours / theirs - 1)):.1%}")


if __name__ == "__main__":
    main()
