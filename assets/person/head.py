"""The head and its face. A place on it is a bearing to the left of the nose, and an elevation."""
import math
from typing import Sequence

from lofting import WHITE, Part, Point, Section, blob, both_sides, loft, tube
from vectors import Vec, cos, sin

CENTRE = Vec(0, 1.545, 0.008)
HEAD = {"head": 1.0}
DARK = 0x2a1c18
Spot = tuple[float, float]


def outward(bearing: float, elevation: float) -> Vec:
    return Vec(sin(bearing) * cos(elevation), sin(elevation), cos(bearing) * cos(elevation))


def on_head(bearing: float, elevation: float, lift: float = 0) -> Vec:
    way = outward(bearing, elevation)
    cheeks = 1 + 0.07 * math.exp(-((elevation + 32) / 24) ** 2)
    return CENTRE + Vec(way.x * 0.205 * cheeks, way.y * 0.195, way.z * 0.19 * cheeks) + way * lift


def _skull() -> Part:
    def point(bearing: float, elevation: float) -> Point:
        is_cheek = elevation == -20 and abs(bearing) == 45
        return Point(on_head(bearing, elevation), HEAD, 0xffc8c4 if is_cheek else WHITE)

    rings = [[point(22.5 * i, elevation) for i in range(-8, 8)] for elevation in (-68, -50, -34, -20, -4, 16, 38, 64)]
    return loft("skin", [[point(0, -90)], *rings, [point(0, 90)]])


def _patch(middle: Spot, outline: Sequence[Spot], lift: float, tint: int, bone: str = "head") -> Part:
    """A low dome on the face. Its outline runs anticlockwise as seen from the front."""
    rim = [Point(on_head(*spot, lift), {bone: 1}, tint) for spot in outline]
    return loft("face", [rim, [Point(on_head(*middle, lift + 0.001), {bone: 1}, tint)]])


def _oval(middle: Spot, width: float, height: float, corners: int, lift: float, tint: int) -> Part:
    outline = [(middle[0] + width * cos(360 * i / corners), middle[1] + height * sin(360 * i / corners))
               for i in range(corners)]
    return _patch(middle, outline, lift, tint, "eyes")


def _eyes() -> list[Part]:
    lashes = _oval((24.7, -1.2), 10.1, 11.4, 14, 0.0005, DARK)  # Only their upper edge shows.
    white = _oval((24.2, -3), 9.9, 11, 14, 0.0025, WHITE)
    iris = _oval((22.6, -1.8), 7.4, 9.9, 14, 0.005, DARK)
    glints = [_oval((side * 22.6 + 2.4, 2), 2.5, 2.9, 6, 0.0075, WHITE) for side in (1, -1)]
    return [*both_sides(lashes, white, iris), *glints]


def lock(material: str, course: Sequence[tuple[float, float, float, float]], flatness: float = 0.55,
         sides: int = 6) -> Part:
    """A strand that lies on the head. Each step of its course is a bearing, elevation, lift and half-width."""
    return tube(material, sides, [
        Section(on_head(bearing, elevation, lift), width, width * flatness, HEAD, facing=outward(bearing, elevation))
        for bearing, elevation, lift, width in course])


def _mouth() -> list[Part]:
    def curve(width: float, corners: float, middle: float, steps: int) -> list[Spot]:
        across = [-cos(180 * i / steps) for i in range(steps + 1)]
        return [(width * x, middle + (corners - middle) * x * x) for x in across]

    smile = curve(18, -24, -40, 8) + curve(18, -24, -28, 4)[-2:0:-1]
    teeth = curve(14, -26.2, -31.6, 4) + curve(14, -26.2, -28.3, 4)[-2:0:-1]
    return [_patch((0, -33), smile, 0.002, 0x8a2c30), _patch((0, -30), teeth, 0.004, WHITE)]


def head() -> list[Part]:
    brow = lock("brows", [(14, 19, 0, 0), (17, 20, 0.001, 0.008), (27, 20, 0.001, 0.008), (37, 14, 0, 0)], 0.7, 4)
    ear = blob("skin", Point(on_head(90, -10, 0.004), HEAD, 0xffece6), Vec(0.03, 0.046, 0.032), 6, 4)
    nose = blob("skin", Point(on_head(0, -15, -0.002), HEAD, 0xffe6de), Vec(0.025, 0.019, 0.023), 8, 4)
    return [_skull(), nose, *_eyes(), *_mouth(), *both_sides(brow, ear)]
