"""What lies between the villages, and the cart that goes there."""
import math

from .buildings import DARK_WOOD, IRON, WOOD
from .solids import Mesh, Model, shaded, still


def _pine() -> Model:
    mesh = Mesh()
    mesh.lathe((0, 0, 0), [(0.28, 0), (0.2, 1.5)], DARK_WOOD, 4)
    for tier in range(3):
        mesh.lathe((0, 1.2 + 1.25 * tier, 0), [(1.7 - 0.4 * tier, 0), (0, 2.3)], shaded(0x2C7F58, 1 + 0.13 * tier), 6)
    return still(mesh)


def _oak(leaves: int) -> Model:
    mesh = Mesh()
    mesh.lathe((0, 0, 0), [(0.36, 0), (0.22, 2.4)], DARK_WOOD, 4)
    mesh.blob((0, 3.5, 0), 1.75, leaves, 0.85, 6, 0.06)
    mesh.blob((1.1, 2.7, 0.5), 1.05, shaded(leaves, 0.88), 0.85, 4)
    return still(mesh)


def _crag() -> Model:
    mesh = Mesh()
    mesh.lathe((0, 0, 0), [(7, 0), (4.6, 6), (2.2, 12)], 0x8D8DA3, 7, 0.1)
    mesh.lathe((0, 12, 0), [(2.2, 0), (0, 4.5)], 0xF4F7FB, 7)
    mesh.lathe((5, 0, 2), [(4.5, 0), (2.5, 4.5), (0, 9)], 0x83849A, 5, 0.1)
    return still(mesh)


def _flowers() -> Model:
    mesh = Mesh()
    for i in range(7):
        x, z = 0.22 * i * math.sin(2.4 * i), 0.22 * i * math.cos(2.4 * i)
        mesh.lathe((x, 0, z), [(0.12, 0), (0, 0.32)], 0x5DA648, 3)
        mesh.lathe((x, 0.24, z), [(0, 0), (0.11, 0.1)], (0xFFF6E0, 0xFF8A9A, 0xB9A5FF)[i % 3], 3)
    return still(mesh)


def _sun_drop() -> Model:
    mesh = Mesh(0xFFD23A, 1.2)
    mesh.lathe((0, 0, 0), [(0, 0), (0.36, 0.16), (0.46, 0.46), (0.3, 0.8), (0, 1.3)], 0xA07818, 6, 0.4)
    return still(mesh)


def _cart() -> Model:
    """Its origin is the middle of the underside of its bed."""
    mesh, lamp = Mesh(), Mesh(0xFFCF70, 2)
    mesh.box((0, 0, 0), (1.4, 0.16, 2.7), DARK_WOOD)
    for x in (-0.68, 0.68):
        mesh.box((x, 0.16, 0), (0.1, 0.22, 2.7), WOOD)
        mesh.box((x, 0.42, -0.35), (0.12, 0.18, 2), 0xC8482F)
    mesh.box((0, 0.16, -1.3), (1.3, 0.44, 0.1), WOOD)
    mesh.box((0, 0.16, -0.05), (1.26, 0.3, 0.6), shaded(WOOD, 1.15))
    mesh.lathe((0.25, 0.16, -0.85), [(0.26, 0), (0.32, 0.35), (0.26, 0.7)], 0xD9A441, 8, 0.1)
    mesh.loft([[(x, -0.2, 1.35), (x, 0.65, 1.25), (x * 0.3, -0.2, 1.9)] for x in (-0.75, 0.75)], IRON)  # a ram
    mesh.beam((-0.6, 0.16, -1.2), (-0.6, 2.2, -1.2), 0.07, DARK_WOOD)
    mesh.lathe((-0.6, 2.5, -1.2), [(0.24, 0), (0, 0.2)], IRON, 4)
    lamp.lathe((-0.6, 2.2, -1.2), [(0.12, 0), (0.18, 0.3)], 0x806030, 4)
    return still(mesh, lamp)


def _wheel() -> Model:
    """Its axle lies along x, and its radius is 1."""
    mesh = Mesh()
    ways = [(math.sin(i * math.pi / 6), math.cos(i * math.pi / 6)) for i in range(12)]
    for i, (y, z) in enumerate(ways):
        mesh.loft([[(x, out * up, out * ahead) for x, out in ((-0.13, 0.8), (-0.13, 1), (0.13, 1), (0.13, 0.8))]
                   for up, ahead in (ways[i - 1], ways[i])], DARK_WOOD)
        if i < 6 and i % 2 == 0:
            mesh.beam((0, -0.85 * y, -0.85 * z), (0, 0.85 * y, 0.85 * z), 0.14, 0xD9A441)
    mesh.beam((-0.22, 0, 0), (0.22, 0, 0), 0.32, IRON)
    return still(mesh)


def models() -> dict[str, Model]:
    return {"pine": _pine(), "oak": _oak(0x5FAE4A), "maple": _oak(0xE08A35), "crag": _crag(), "flowers": _flowers(),
            "sun_drop": _sun_drop(), "cart": _cart(), "wheel": _wheel()}
