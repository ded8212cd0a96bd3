"""Writes images, and rooms as glTF."""

import json
from pathlib import Path
from typing import Any

import bpy
import numpy as np

import charts
import textures
from geometry import GLASS_Z, Parts
from mesh import LIGHT_UV, NORMAL, POSITION, Array, unit

Json = dict[str, Any]

IMAGES = ["plaster.jpg", "floor.jpg", "floor-normal.png", "stone.jpg", "sky.jpg"]
PLASTER, FLOOR, FLOOR_NORMAL, STONE, SKY, LIGHTMAP = range(6)
LIGHT_RANGE = 2.0

FLOAT, UNSIGNED_SHORT = 5126, 5123
VERTEX_BUFFER, INDEX_BUFFER = 34962, 34963
LINEAR, TRILINEAR, CLAMP = 9729, 9987, 33071


def write_image(path: Path, pixels: Array) -> None:
    """Store values in [0, 1] as they are, in 8-bit RGB or RGBA."""
    height, width, channels = pixels.shape
    image = bpy.data.images.new(path.name, width, height, alpha=channels == 4)
    rgba = pixels if channels == 4 else np.insert(pixels, 3, 1.0, axis=2)
    image.pixels.foreach_set(rgba[::-1].clip(0, 1).astype(np.float32).ravel())
    image.file_format = "JPEG" if path.suffix == ".jpg" else "PNG"
    image.save(filepath=str(path), quality=92)


def srgb(linear: Array) -> Array:
    return np.where(linear < 0.0031308, 12.92 * linear, 1.055 * linear ** (1 / 2.4) - 0.055)


def write_textures(folder: Path) -> None:
    oak, normals = textures.parquet()
    write_image(folder / IMAGES[FLOOR_NORMAL], normals * 0.5 + 0.5)
    colours = {FLOOR: oak, PLASTER: textures.plaster(), STONE: textures.stone(), SKY: textures.sky()}
    for index, colour in colours.items():
        write_image(folder / IMAGES[index], srgb(colour))


def material(name: str) -> Json:
    surfaces: dict[str, Json] = {
        "plaster": {"baseColorTexture": {"index": PLASTER}, "roughnessFactor": 0.9},
        "floor": {"baseColorTexture": {"index": FLOOR}, "roughnessFactor": 0.22},
        "stone": {"baseColorTexture": {"index": STONE}, "roughnessFactor": 0.5},
        "trim": {"baseColorFactor": [0.84, 0.82, 0.77, 1.0], "roughnessFactor": 0.7},
        "sky": {"baseColorFactor": [0.0, 0.0, 0.0, 1.0], "roughnessFactor": 1.0},
    }
    result: Json = {"name": name, "pbrMetallicRoughness": surfaces[name] | {"metallicFactor": 0.0}}
    if name == "sky":
        return result | {"emissiveTexture": {"index": SKY}, "emissiveFactor": [1.0, 1.0, 1.0]}
    if name == "floor":
        result["normalTexture"] = {"index": FLOOR_NORMAL}
    return result | {"occlusionTexture": {"index": LIGHTMAP, "texCoord": 1}}


def colour_uv(name: str, corners: Array) -> Array:
    """Projected after mirroring, so that only the light is symmetrical."""
    x, y, z = corners[:, POSITION].T
    if name == "plaster":
        return np.column_stack([x + z, -y]) / textures.PLASTER_REPEAT
    if name == "sky":
        return np.column_stack([x, z]) / (2 * GLASS_Z) + 0.5
    return np.column_stack([x, z]) / (textures.STONE_REPEAT if name == "stone" else textures.FLOOR_REPEAT)


class Buffer:
    """A glTF buffer with a view for each accessor."""

    def __init__(self) -> None:
        self.data = bytearray()
        self.views: list[Json] = []
        self.accessors: list[Json] = []

    def add(self, values: Array) -> int:
        """Append indices (one dimension) or an attribute (two), and return the accessor's number."""
        is_index = values.ndim == 1
        values = values.astype("<u2" if is_index else "<f4")
        accessor: Json = {"bufferView": len(self.views), "count": len(values)}
        if is_index:
            accessor |= {"componentType": UNSIGNED_SHORT, "type": "SCALAR"}
        else:
            accessor |= {"componentType": FLOAT, "type": f"VEC{values.shape[1]}",
                         "min": values.min(axis=0).tolist(), "max": values.max(axis=0).tolist()}
        self.accessors.append(accessor)
        self.views.append({"buffer": 0, "byteOffset": len(self.data), "byteLength": values.nbytes,
                           "target": INDEX_BUFFER if is_index else VERTEX_BUFFER})
        self.data += values.tobytes() + bytes(-values.nbytes % 4)
        return len(self.accessors) - 1


def primitive(buffer: Buffer, name: str, triangles: Array) -> Json:
    corners, indices = np.unique(triangles.reshape(-1, 8).round(6) + 0.0, axis=0, return_inverse=True)
    attributes = {"POSITION": corners[:, POSITION], "NORMAL": unit(corners[:, NORMAL]),
                  "TEXCOORD_0": colour_uv(name, corners), "TEXCOORD_1": corners[:, LIGHT_UV] / charts.SIZE}
    return {"attributes": {key: buffer.add(values) for key, values in attributes.items()},
            "indices": buffer.add(indices.ravel())}


def write_room(folder: Path, name: str, parts: Parts, light: Array) -> None:
    """Write NAME.gltf, NAME.bin and NAME-light.png."""
    parts = dict(parts)
    parts["trim"] = np.concatenate([parts["trim"], parts.pop("lamp")])
    buffer = Buffer()
    primitives = [primitive(buffer, *part) | {"material": index} for index, part in enumerate(parts.items())]
    images = [*IMAGES, f"{name}-light.png"]
    document = {
        "asset": {"version": "2.0", "generator": "assets/scripts/make_hall.py"},
        "scene": 0,
        "scenes": [{"nodes": [0]}],
        "nodes": [{"name": name, "mesh": 0}],
        "meshes": [{"name": name, "primitives": primitives}],
        "materials": [material(part) for part in parts],
        "images": [{"uri": image} for image in images],
        "textures": [{"source": index, "sampler": int(index == LIGHTMAP)} for index in range(len(images))],
        # Mipmaps of the lightmap would mix its charts.
        "samplers": [{"magFilter": LINEAR, "minFilter": TRILINEAR},
                     {"magFilter": LINEAR, "minFilter": LINEAR, "wrapS": CLAMP, "wrapT": CLAMP}],
        "buffers": [{"uri": f"{name}.bin", "byteLength": len(buffer.data)}],
        "bufferViews": buffer.views,
        "accessors": buffer.accessors,
    }
    (folder / f"{name}.gltf").write_text(json.dumps(document, indent=1) + "\n")
    (folder / f"{name}.bin").write_bytes(buffer.data)
    write_image(folder / images[LIGHTMAP], np.sqrt(np.maximum(light, 0.0) / LIGHT_RANGE))
