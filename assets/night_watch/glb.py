"""Writes a model as binary glTF, whose x is to the left."""
import json
import math
import struct
from typing import Any, Sequence

from .solids import Key, Mesh, Model

Json = dict[str, Any]

_COMPONENT_TYPES = {"B": 5121, "H": 5123, "f": 5126}


def _linear(color: int) -> list[float]:
    return [round(((color >> shift & 255) / 255) ** 2.2, 4) for shift in (16, 8, 0)]


def _snapped(row: Sequence[float]) -> tuple[float, ...]:
    """Round numbers pack well, and are the same on every system."""
    return tuple(round(number * 512) / 512 + 0.0 for number in row)


class _File:
    def __init__(self) -> None:
        self.data = b""
        self.views: dict[bytes, int] = {}
        self.lists: dict[str, list[Json]] = {}

    def add(self, kind: str, item: Json) -> int:
        items = self.lists.setdefault(kind, [])
        if item not in items:
            items.append(item)
        return items.index(item)

    def accessor(self, rows: Sequence[Sequence[float]], code: str = "f", **more: Any) -> int:
        packed = struct.pack(f"<{len(rows) * len(rows[0])}{code}", *(number for row in rows for number in row))
        if packed not in self.views:
            self.views[packed] = self.add("bufferViews", {"buffer": 0, "byteOffset": len(self.data),
                                                          "byteLength": len(packed)})
            self.data += packed + bytes(-len(packed) % 4)
        return self.add("accessors", {"bufferView": self.views[packed], "componentType": _COMPONENT_TYPES[code],
                                      "count": len(rows), "type": f"VEC{len(rows[0])}".replace("VEC1", "SCALAR"),
                                      **more})

    def bounded(self, rows: Sequence[Sequence[float]]) -> int:
        return self.accessor(rows, min=[min(axis) for axis in zip(*rows)], max=[max(axis) for axis in zip(*rows)])

    def primitive(self, mesh: Mesh) -> Json:
        vertices: dict[tuple[tuple[float, ...], int], int] = {}
        indices = []
        for corners, color in mesh.faces:
            numbers = [vertices.setdefault((_snapped((-x, y, z)), color), len(vertices)) for x, y, z in corners]
            for i in range(2, len(numbers)):
                indices += [[numbers[0]], [numbers[i]], [numbers[i - 1]]]
        colors = [[round(255 * part) for part in _linear(color)] + [255] for _, color in vertices]
        material = self.add("materials", {
            "pbrMetallicRoughness": {"metallicFactor": 0}, "emissiveFactor": _linear(mesh.glow),
            "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": mesh.glow_strength}}})
        return {"attributes": {"POSITION": self.bounded([at for at, _ in vertices]),
                               "COLOR_0": self.accessor(colors, "B", normalized=True)},
                "indices": self.accessor(indices, "B" if len(vertices) < 255 else "H"), "material": material}

    def clip(self, name: str, seconds: float, keys_of_nodes: dict[int, list[Key]]) -> None:
        samplers: list[Json] = []
        channels = []
        for node, keys in keys_of_nodes.items():
            keys = keys + keys[:1]  # it loops
            times = self.bounded([_snapped([seconds * i / (len(keys) - 1)]) for i in range(len(keys))])
            halves = [math.radians(key.roll) / 2 for key in keys]
            tracks: dict[str, list[tuple[float, ...]]] = {
                "translation": [(-key.shift[0], key.shift[1], key.shift[2]) for key in keys],
                "scale": [(key.stretch ** -0.5, key.stretch, key.stretch ** -0.5) for key in keys],
                "rotation": [(0, 0, math.sin(half), math.cos(half)) for half in halves]}
            for path, rows in tracks.items():
                if len(set(rows)) > 1:
                    channels.append({"sampler": len(samplers), "target": {"node": node, "path": path}})
                    samplers.append({"input": times, "output": self.accessor([_snapped(row) for row in rows])})
        self.add("animations", {"name": name, "samplers": samplers, "channels": channels})


def encode(model: Model) -> bytes:
    file = _File()
    nodes = {}
    for name, meshes in model.pieces.items():
        mesh = file.add("meshes", {"primitives": [file.primitive(mesh) for mesh in meshes]})
        nodes[name] = file.add("nodes", {"name": name, "mesh": mesh})
    for name, (seconds, keys) in model.clips.items():
        file.clip(name, seconds, {nodes[piece]: its_keys for piece, its_keys in keys.items()})
    text = json.dumps({"asset": {"version": "2.0"}, "extensionsUsed": ["KHR_materials_emissive_strength"],
                       "scenes": [{"nodes": list(nodes.values())}], "buffers": [{"byteLength": len(file.data)}],
                       **file.lists}, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(file.data), b"BIN") + file.data
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks
