"""The light on a quarter of the room, traced by Cycles.

Cycles bakes a cloud of tiny probes, one for each visible texel, and not the room's own mesh. So no
sample is spent under an ornament, and a probe can face the way a curved moulding would.
"""

from typing import Any

import bpy
import numpy as np
from mathutils import Matrix
from mathutils.bvhtree import BVHTree

import charts
from geometry import HALF_X, HALF_Z, PITCH, Parts, Z, room
from mesh import NORMAL, POSITION, Array, Chart, face_normals, unit

# The means of the textures, with what the varnish reflects. Each room has its own paint, so the light is baked twice:
# with black walls, and with grey ones.
ALBEDO = {"floor": (0.37, 0.22, 0.125), "stone": (0.13, 0.12, 0.11), "trim": (0.84, 0.82, 0.77)}
VARNISH, GREY = 0.015, 0.2
# The same lights as in srcs/studio/layout/daylight.cpp and room_shell.cpp.
RADIANCE = {"sky": (2.01, 2.4, 2.97), "lamp": (1.2, 1.0, 0.73)}
WASH_WATTS = 15.6
PROBE_SIZE = 0.0005
PROBE_COLUMNS = 512


def add_object(name: str, points: Array) -> Any:
    """An object of loose triangles, with an empty node material."""
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata(points.reshape(-1, 3).tolist(), [], np.arange(points.size // 3).reshape(-1, 3).tolist())
    mesh.materials.append(bpy.data.materials.new(name))
    mesh.materials[0].use_nodes = True
    instance = bpy.data.objects.new(name, mesh)
    bpy.context.scene.collection.objects.link(instance)
    return instance


def add_wall_washes(z: float) -> None:
    """Daylight slanting from the lantern onto each wall, as a gallery's prismatic glass would throw it."""
    for target in np.array([(HALF_X, 3.0, 0.0), (-HALF_X, 3.0, 0.0), (0.0, 3.0, HALF_Z), (0.0, 3.0, -HALF_Z)]):
        position = target * (0.15, 0.0, 0.15) + (0.0, 5.5, 0.0)
        back = unit(position - target)
        right = unit(np.cross((0.0, 1.0, 0.0), back))
        light = bpy.data.lights.new("wash", "AREA")
        light.shape, light.size, light.size_y = "RECTANGLE", 4.4, 0.8
        light.energy, light.spread, light.color = WASH_WATTS, np.radians(85), (1.0, 0.96, 0.9)
        instance = bpy.data.objects.new("wash", light)
        instance.rotation_euler = Matrix(np.column_stack([right, np.cross(back, right), back]).tolist()).to_euler()
        instance.location = position + (0.0, 0.0, z)
        bpy.context.scene.collection.objects.link(instance)


def add_room(parts: Parts, z: float, paint: float) -> None:
    colours = ALBEDO | RADIANCE | {"plaster": (VARNISH + paint,) * 3}
    add_wall_washes(z)
    for name, triangles in parts.items():
        tree = add_object(name, triangles[..., POSITION] + (0.0, 0.0, z)).active_material.node_tree
        shader = tree.nodes.new("ShaderNodeEmission" if name in RADIANCE else "ShaderNodeBsdfDiffuse")
        shader.inputs["Color"].default_value = (*colours[name], 1.0)
        tree.links.new(shader.outputs[0], tree.nodes["Material Output"].inputs["Surface"])


def new_scene(samples: int) -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.context.scene.render.engine = "CYCLES"
    cycles = bpy.context.scene.cycles
    cycles.samples, cycles.seed = samples, 1
    cycles.use_denoising = cycles.use_adaptive_sampling = False
    cycles.max_bounces = cycles.diffuse_bounces = 6


def trace(positions: Array, normals: Array) -> Array:
    """Irradiance over pi at each point of the current scene."""
    tangents = unit(np.cross(normals, (0.31, 0.57, 0.76)))
    corners = np.array([(-1.0, -1.0), (2.0, -1.0), (-1.0, 2.0)])
    frames = np.stack([tangents, np.cross(normals, tangents)], axis=1)
    probes = add_object("probes", positions[:, None] + corners @ frames * PROBE_SIZE / 4)
    probes.visible_diffuse = probes.visible_shadow = False

    size = PROBE_COLUMNS, len(positions) // PROBE_COLUMNS + 1
    rows, columns = np.divmod(np.arange(len(positions)), PROBE_COLUMNS)
    uv = (np.column_stack([columns, rows])[:, None] + 0.5 + corners * 0.2) / size
    probes.data.uv_layers.new().data.foreach_set("uv", uv.ravel())
    tree = probes.active_material.node_tree
    nodes = tree.nodes
    tree.links.new(nodes.new("ShaderNodeBsdfDiffuse").outputs[0], nodes["Material Output"].inputs["Surface"])
    nodes.active = nodes.new("ShaderNodeTexImage")
    nodes.active.image = bpy.data.images.new("light", *size, float_buffer=True)

    probes.select_set(True)
    bpy.context.view_layer.objects.active = probes
    bpy.ops.object.bake(type="DIFFUSE", pass_filter={"DIRECT", "INDIRECT"}, margin=0)
    return np.array(nodes.active.image.pixels[:]).reshape(-1, 4)[:len(positions), :3]


def exposed(parts: Parts, positions: Array, normals: Array) -> Array:
    """Which points are in the open. One inside an ornament sees the back of a face."""
    triangles = np.concatenate(list(parts.values()))
    facing = face_normals(triangles)
    tree = BVHTree.FromPolygons(
        triangles[..., POSITION].reshape(-1, 3).tolist(), np.arange(len(triangles) * 3).reshape(-1, 3).tolist())
    hits = (tree.ray_cast(position, normal)[2] for position, normal in zip(positions.tolist(), normals.tolist()))
    return np.array([hit is None or facing[hit] @ normal < 0 for hit, normal in zip(hits, normals)])


def bake_tile(quarter: list[Chart], closed: list[Chart], cells: list[charts.Cell], samples: int) -> tuple[Array, Array]:
    """A quarter's filtered light, and each texel's z. The light has four channels: its colour with black walls, and
    what white paint would add. An open end gets a neighbouring room."""
    parts = room(quarter, closed)
    lit = [(chart, cell) for chart, cell in zip(quarter, cells) if "sky" not in chart.parts]
    texels = np.zeros((*charts.TILE, 8))
    for chart, cell in lit:
        texels[cell.window] = charts.rasterise(chart, cell)
    known = texels[..., NORMAL].any(axis=2)
    depth = texels[..., Z:Z + 1].copy()
    for chart, cell in lit:
        depth[cell.window] = charts.padded(depth[cell.window], known[cell.window])

    normals = unit(texels[known][:, NORMAL])
    positions = texels[known][:, POSITION] + normals * 2 * PROBE_SIZE
    visible = exposed(parts, positions, normals)
    known[known.copy()] = visible
    traced = []
    for paint in (0.0, GREY):
        new_scene(samples)
        add_room(parts, 0.0, paint)
        if quarter is not closed:
            add_room(room(closed, quarter), PITCH, paint)
        traced.append(trace(positions[visible], normals[visible]))
    black, grey = traced
    light = np.zeros((*charts.TILE, 4))
    light[known] = np.column_stack([black, (grey - black).mean(axis=1) / GREY])
    for chart, cell in lit:
        light[cell.window] = charts.filtered(chart, light[cell.window], known[cell.window])
    return light, depth


def bake(opened: list[Chart], closed: list[Chart], cells: list[charts.Cell], samples: int) -> dict[bool, Array]:
    """The tile for an open end (True) and for a closed one."""
    open_light, _ = bake_tile(opened, closed, cells, samples)
    closed_light, z = bake_tile(closed, closed, cells, samples)
    # Either kind of end can meet the other at z = 0, so there both fade to their mean.
    fade = np.clip((4.0 - z) / 3.5, 0.0, 1.0) * closed_light.any(axis=2, keepdims=True)
    shift = (closed_light - open_light) * fade / 2
    return {True: open_light + shift, False: closed_light - shift}
