"""Writes parts, the skeleton and clips as binary glTF."""
import json
import struct
from typing import Any, Sequence

from clips import Clip
from lofting import Part, Weights
from materials import MATERIALS, linear
from skeleton import BONES, from_parent
from vectors import Vec

Json = dict[str, Any]
Row = Sequence[float]

_NODES = {name: number for number, name in enumerate(BONES)}
_COMPONENT_TYPES = {"B": 5121, "H": 5123, "f": 5126}
_ELEMENT_TYPES = {1: "SCALAR", 3: "VEC3", 4: "VEC4", 16: "MAT4"}


def _rounded(row: Row) -> list[float]:
    """Drops the last digits, in which the maths libraries of different systems disagree."""
    return [round(number * 65536) / 65536 for number in row]


class _Buffer:
    def __init__(self) -> None:
        self.data = bytearray()
        self.views: list[Json] = []
        self.accessors: list[Json] = []

    def add(self, rows: Sequence[Row], code: str = "f", has_bounds: bool = False) -> int:
        """Returns the number of a new accessor. `code` is the struct module's."""
        if code == "f":
            rows = [_rounded(row) for row in rows]
        packed = b"".join(struct.pack(f"<{len(row)}{code}", *row) for row in rows)
        accessor = {"bufferView": len(self.views), "componentType": _COMPONENT_TYPES[code], "count": len(rows),
                    "type": _ELEMENT_TYPES[len(rows[0])]}
        if has_bounds:
            accessor |= {"min": list(map(min, zip(*rows))), "max": list(map(max, zip(*rows)))}
        self.accessors.append(accessor)
        self.views.append({"buffer": 0, "byteOffset": len(self.data), "byteLength": len(packed)})
        self.data += packed + bytes(-len(packed) % 4)
        return len(self.accessors) - 1


def _four(values: Sequence[float]) -> list[float]:
    return [*values, 0, 0, 0][:4]


def _joints(bones: Weights) -> list[float]:
    return _four([_NODES[name] for name in bones])


def _primitive(buffer: _Buffer, parts: list[Part], material: int) -> Json:
    points = [point for part in parts for point in part.points]
    indices: list[Row] = []
    first = 0
    for part in parts:
        indices += [[first + corner] for triangle in part.triangles for corner in triangle]
        first += len(part.points)
    attributes = {
        "POSITION": buffer.add([point.at.numbers() for point in points], has_bounds=True),
        "NORMAL": buffer.add([normal.numbers() for part in parts for normal in part.normals()]),
        "COLOR_0": buffer.add([linear(point.tint) for point in points]),
        "JOINTS_0": buffer.add([_joints(point.bones) for point in points], "B"),
        "WEIGHTS_0": buffer.add([_four(list(point.bones.values())) for point in points]),
    }
    return {"attributes": attributes, "indices": buffer.add(indices, "H"), "material": material}


def _material(name: str) -> Json:
    material = MATERIALS[name]
    return {"name": name, "pbrMetallicRoughness": {"baseColorFactor": _rounded([*linear(material.color), 1]),
                                                   "metallicFactor": 0, "roughnessFactor": material.roughness}}


def _node(name: str) -> Json:
    node: Json = {"name": name, "translation": _rounded(from_parent(name).numbers())}
    children = [_NODES[child] for child, bone in BONES.items() if bone.parent == name]
    return node | {"children": children} if children else node


def _animation(buffer: _Buffer, name: str, clip: Clip) -> Json:
    times = [clip.duration * step / clip.steps for step in range(clip.steps + 1)]
    poses = [clip.pose(time) for time in times]
    tracks = {("hips", "translation"): [(from_parent("hips") + pose.shift).numbers() for pose in poses]}
    for bone in poses[0].turns:
        tracks[bone, "rotation"] = [pose.turn_of(bone).numbers() for pose in poses]
    if any(pose.blink for pose in poses):
        tracks["eyes", "scale"] = [Vec(1, 1 - 0.88 * pose.blink, 1).numbers() for pose in poses]
    clock = buffer.add([[time] for time in times], has_bounds=True)
    return {"name": name,
            "samplers": [{"input": clock, "output": buffer.add(values)} for values in tracks.values()],
            "channels": [{"sampler": number, "target": {"node": _NODES[bone], "path": path}}
                         for number, (bone, path) in enumerate(tracks)]}


def _chunk(kind: bytes, data: bytes, padding: bytes) -> bytes:
    data += padding * (-len(data) % 4)
    return struct.pack("<I", len(data)) + kind + data


def glb(parts: list[Part], clips: dict[str, Clip]) -> bytes:
    buffer = _Buffer()
    materials = list(dict.fromkeys(part.material for part in parts))
    primitives = [_primitive(buffer, [part for part in parts if part.material == name], number)
                  for number, name in enumerate(materials)]
    unbind = [(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, *(bone.at * -1).numbers(), 1) for bone in BONES.values()]
    document = {
        "asset": {"version": "2.0", "generator": "assets/person/make.py"},
        "scene": 0,
        "scenes": [{"nodes": [_NODES["hips"], len(BONES)]}],
        "nodes": [*map(_node, BONES), {"name": "person", "mesh": 0, "skin": 0}],
        "meshes": [{"primitives": primitives}],
        "materials": list(map(_material, materials)),
        "skins": [{"joints": list(_NODES.values()), "inverseBindMatrices": buffer.add(unbind)}],
        "animations": [_animation(buffer, name, clip) for name, clip in clips.items()],
        "accessors": buffer.accessors,
        "bufferViews": buffer.views,
        "buffers": [{"byteLength": len(buffer.data)}],
    }
    chunks = (_chunk(b"JSON", json.dumps(document, separators=(",", ":")).encode(), b" ")
              + _chunk(b"BIN\0", bytes(buffer.data), b"\0"))
    return b"glTF" + struct.pack("<II", 2, 12 + len(chunks)) + chunks
