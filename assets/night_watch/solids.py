"""Flat-shaded solids, in the engine's axes: x right, y up and z forward. Colours are 0xRRGGBB."""
import math
import random
from dataclasses import dataclass, field
from typing import Sequence

Point = tuple[float, float, float]


def shaded(color: int, factor: float) -> int:
    return sum(min(round((color >> shift & 255) * factor), 255) << shift for shift in (16, 8, 0))


def moved(point: Point, step: Point) -> Point:
    return point[0] + step[0], point[1] + step[1], point[2] + step[2]


def middle_of(points: Sequence[Point]) -> Point:
    x, y, z = (sum(axis) / len(points) for axis in zip(*points))
    return x, y, z


@dataclass
class Mesh:
    """Faces of one material. Each is clockwise as seen from outside."""
    glow: int = 0
    glow_strength: float = 1
    faces: list[tuple[list[Point], int]] = field(default_factory=list)
    dice: random.Random = field(default_factory=lambda: random.Random(1))

    def face(self, corners: Sequence[Point], color: int, inside: Point, mottle: float = 0) -> None:
        """A convex polygon that faces away from `inside`. `mottle` is how far its brightness may stray."""
        corners = list(dict.fromkeys(corners))
        if len(corners) < 3:
            return
        a, b, c = ([corner[i] - inside[i] for i in range(3)] for corner in corners[:3])
        volume = sum(a[i] * (b[i - 2] * c[i - 1] - b[i - 1] * c[i - 2]) for i in range(3))
        tint = shaded(color, 1 + mottle * (2 * self.dice.random() - 1))
        self.faces.append((corners if volume > 0 else corners[::-1], tint))

    def loft(self, rings: Sequence[Sequence[Point]], color: int, mottle: float = 0) -> None:
        """Joins each ring to the next, and closes both ends."""
        for low, high in zip(rings, rings[1:]):
            inside = middle_of([*low, *high])
            for i in range(len(low)):
                self.face([low[i - 1], low[i], high[i], high[i - 1]], color, inside, mottle)
        self.face(rings[0], color, middle_of(rings[1]))
        self.face(rings[-1], color, middle_of(rings[-2]))

    def box(self, foot: Point, size: Point, color: int) -> None:
        """It stands on `foot`, centred."""
        x, y, z = size[0] / 2, size[1], size[2] / 2
        self.loft([[moved(foot, (i * x, up, j * z)) for i, j in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
                   for up in (0, y)], color)

    def lathe(self, foot: Point, profile: Sequence[tuple[float, float]], color: int, sides: int = 8,
              mottle: float = 0) -> None:
        """`profile` has a radius and a height for each ring."""
        turns = [2 * math.pi * (i + 0.5) / sides for i in range(sides)]
        self.loft([[moved(foot, (radius * math.sin(turn), up, radius * math.cos(turn))) for turn in turns]
                   for radius, up in profile], color, mottle)

    def blob(self, centre: Point, radius: float, color: int, tallness: float = 1, sides: int = 7,
             mottle: float = 0) -> None:
        profile = [(0, -1), (0.8, -0.6), (1, 0.05), (0.7, 0.7), (0, 1)]
        self.lathe(centre, [(radius * out, radius * tallness * up) for out, up in profile], color, sides, mottle)

    def beam(self, start: Point, end: Point, width: float, color: int, end_width: float | None = None) -> None:
        """Its ends are square to the axis along which it mostly runs."""
        along = max(range(3), key=lambda axis: abs(end[axis] - start[axis]))

        def ring(at: Point, half: float) -> list[Point]:
            steps = [[0, i * half, j * half] for i, j in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
            return [moved(at, (step[-along], step[1 - along], step[2 - along])) for step in steps]

        self.loft([ring(start, width / 2), ring(end, (width if end_width is None else end_width) / 2)], color)


@dataclass
class Key:
    """A piece's pose at one moment of a clip."""
    shift: Point = (0, 0, 0)
    stretch: float = 1  # upward; it keeps its volume
    roll: float = 0  # degrees


@dataclass
class Model:
    pieces: dict[str, list[Mesh]]
    # Each clip has its seconds, and for some pieces the keys that are spread evenly over those.
    clips: dict[str, tuple[float, dict[str, list[Key]]]] = field(default_factory=dict)


def still(*meshes: Mesh) -> Model:
    return Model({"whole": list(meshes)})
