"""Smooth surfaces, stretched over rings of points."""
import math
from dataclasses import dataclass, replace
from typing import Sequence

from vectors import FORWARD, LEFT, UP, Vec, cos, sin

WHITE = 0xffffff
Weights = dict[str, float]  # By bone. They add up to 1.


@dataclass(frozen=True)
class Point:
    at: Vec
    bones: Weights
    tint: int = WHITE  # It multiplies the material's colour.


Ring = list[Point]


@dataclass(frozen=True)
class Part:
    material: str
    points: list[Point]
    triangles: list[tuple[int, int, int]]  # Anticlockwise from outside.

    def normals(self) -> list[Vec]:
        """Each face counts by the angle of its corner, so the way a quad is split leaves no mark."""
        sums = [Vec()] * len(self.points)
        for a, b, c in self.triangles:
            for corner, ahead, behind in (a, b, c), (b, c, a), (c, a, b):
                u, v = (self.points[other].at - self.points[corner].at for other in (ahead, behind))
                normal = u.cross(v)
                sums[corner] += normal.unit() * math.atan2(normal.length(), u.dot(v))
        return [total.unit() for total in sums]

    def mirrored(self) -> "Part":
        """A part of the left side, moved to the right."""
        points = [replace(point, at=point.at.on_side(-1),
                          bones={name.replace("left_", "right_"): w for name, w in point.bones.items()})
                  for point in self.points]
        return Part(self.material, points, [(a, c, b) for a, b, c in self.triangles])


def both_sides(*left: Part) -> list[Part]:
    return [*left, *(part.mirrored() for part in left)]


def between(first: str, second: str, share: float) -> Weights:
    return {name: weight for name, weight in ((first, 1 - share), (second, share)) if weight > 0}


def loft(material: str, rings: Sequence[Ring]) -> Part:
    """Each ring runs anticlockwise as seen from the next. One of a single point closes an end."""
    sides = max(map(len, rings))
    points: list[Point] = []
    rows = []
    for ring in rings:
        rows.append([len(points) + i % len(ring) for i in range(sides + 1)])
        points += ring
    triangles = []
    for low, high in zip(rows, rows[1:]):
        for i in range(sides):
            a, b, c, d = low[i], low[i + 1], high[i + 1], high[i]
            # The two halves are split opposite ways, which keeps a symmetric part symmetric.
            halves = ((a, b, c), (a, c, d)) if 2 * i < sides else ((a, b, d), (b, c, d))
            triangles += [half for half in halves if len(set(half)) == 3]
    return Part(material, points, triangles)


@dataclass(frozen=True)
class Section:
    """A cut across a tube. One with no width closes an end."""
    centre: Vec
    width: float  # Half of it, like the depth.
    depth: float
    bones: Weights
    tint: int = WHITE
    facing: Vec = FORWARD  # Roughly the way its depth runs.


def _ring(section: Section, along: Vec, sides: int, squareness: float) -> Ring:
    if section.width == 0:
        return [Point(section.centre, section.bones, section.tint)]
    across = along.cross(section.facing).unit()
    front = across.cross(along).unit()
    ring = []
    for angle in (360 * i / sides for i in range(sides)):
        swell = (abs(sin(angle)) ** squareness + abs(cos(angle)) ** squareness) ** (-1 / squareness)
        out = across * (section.width * sin(angle)) + front * (section.depth * cos(angle))
        ring.append(Point(section.centre + out * swell, section.bones, section.tint))
    return ring


def tube(material: str, sides: int, sections: Sequence[Section], axis: Vec | None = None,
         squareness: float = 2) -> Part:
    """Its sections lie across `axis`, or else across its own course. A squareness of 2 makes ellipses."""
    rings = []
    for i, section in enumerate(sections):
        course = sections[min(i + 1, len(sections) - 1)].centre - sections[max(i - 1, 0)].centre
        rings.append(_ring(section, axis or course, sides, squareness))
    return loft(material, rings)


def blob(material: str, centre: Point, radii: Vec, sides: int, bands: int) -> Part:
    """An ellipsoid."""
    def ring(band: int) -> Ring:
        middle = centre.at - UP * (radii.y * cos(180 * band / bands))
        if band in (0, bands):
            return [replace(centre, at=middle)]
        girth = sin(180 * band / bands)
        return [replace(centre, at=middle + (LEFT * (radii.x * sin(a)) + FORWARD * (radii.z * cos(a))) * girth)
                for a in (360 * i / sides for i in range(sides))]
    return loft(material, [ring(band) for band in range(bands + 1)])
