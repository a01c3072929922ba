"""What a village is made of. The scene gives each a simple collider, so the sizes here must suit those."""
import math

from .solids import Mesh, Model, Point, shaded, still

STONE, MORTAR, PAVING = 0xDCC8A4, 0x9C8A70, 0xC2B498
WOOD, DARK_WOOD, IRON, PLASTER = 0xA06F42, 0x5E3F28, 0x45434F, 0xF5E8CC
RAMPART = 2.4  # metres from the ground to the top of every wall and tower


def _masonry(mesh: Mesh, width: float, length: float) -> None:
    """A block as high as the rampart, faced with stones. Their corners also catch lamplight at low quality."""
    mesh.box((0, 0, 0), (width - 0.06, RAMPART - 0.03, length - 0.06), MORTAR)
    inside, gap = (0, 1, 0), 0.03
    for is_end, span, out in ((False, width, length / 2), (True, length, width / 2)):
        count = round(span / 1.5)
        for row in range(3):
            joints = [min(max((i - row % 2 / 2) / count, 0), 1) * span - span / 2 for i in range(count + 2)]
            low, high = row * RAMPART / 3 + gap, (row + 1) * RAMPART / 3 - gap
            for left, right in zip(joints, joints[1:]):
                for side in (-out, out) if right > left and span > 2 else ():
                    flat = [(left + gap, low), (right - gap, low), (right - gap, high), (left + gap, high)]
                    mesh.face([(side, y, x) if is_end else (x, y, side) for x, y in flat], STONE, inside, 0.1)
    across, along = round(width / 1.5), max(round(length / 1.5), 1)
    for i in range(across):
        for j in range(along):
            mesh.face([((i + a) * width / across - width / 2, RAMPART, (j + b) * length / along - length / 2)
                       for a, b in ((0.02, 0.02), (0.98, 0.02), (0.98, 0.98), (0.02, 0.98))], PAVING, inside, 0.08)


def _wall() -> Model:
    """Its front faces out of the village."""
    mesh = Mesh()
    _masonry(mesh, 7.4, 2)
    for x in (-2.9, -1.45, 1.45, 2.9):
        mesh.box((x, RAMPART, 0.85), (0.8, 0.5, 0.3), STONE)
    return still(mesh)


def _tower() -> Model:
    mesh = Mesh()
    _masonry(mesh, 7, 7)
    for along in (-3.1, -1.55, 1.55, 3.1):
        mesh.box((along, RAMPART, 3.35), (0.8, 0.5, 0.3), STONE)
    for x in (-3.35, 3.35):
        for z in (-3.1, 2):
            mesh.box((x, RAMPART, z), (0.3, 0.5, 0.8), STONE)
    return still(mesh)


def _turret() -> Model:
    mesh = Mesh()
    mesh.lathe((0, 0, 0), [(2, 0), (1.8, 0.8), (1.8, 1.8), (2, 2.05), (2, RAMPART + 0.03)], STONE, 10, 0.08)
    return still(mesh)


def _stairs() -> Model:
    """They rise toward the front, as a wedge does."""
    mesh = Mesh()
    steps, length = 10, 4.6
    for i in range(steps):
        mesh.box((0, 0, (i + 0.5) * length / steps - length / 2), (3.6, (i + 0.6) * RAMPART / steps, length / steps),
                 shaded(STONE, 1 - 0.08 * (i % 2)))
    for x in (-1.9, 1.9):
        mesh.loft([[(side, 0, -length / 2), (side, 0.25, -length / 2), (side, RAMPART + 0.1, length / 2),
                    (side, 0, length / 2)] for side in (x - 0.12, x + 0.12)], MORTAR)
    return still(mesh)


def _gate() -> Model:
    mesh = Mesh()
    for i in range(9):
        mesh.lathe((0.62 * (i - 4), 0, 0), [(0.32, 0), (0.32, 2), (0, 2.55)], shaded(WOOD, 1 - 0.12 * (i % 2)), 5)
    for y in (0.5, 1.5):
        mesh.box((0, y, 0), (5.6, 0.2, 0.7), IRON)
    return still(mesh)


def _gatepost() -> Model:
    mesh = Mesh()
    mesh.lathe((0, 0, 0), [(1.1, 0), (1, 1.6), (1, 3), (1.2, 3.15), (1.2, 3.4), (0.3, 3.7)], STONE, 4, 0.06)
    mesh.beam((0, 3.7, 0), (0, 6.2, 0), 0.1, DARK_WOOD)
    return still(mesh)


def _pennant() -> Model:
    """It is white, for the scene to tint."""
    mesh = Mesh()
    mesh.loft([[(x, 0, 0), (x, 0.9, 0), (x, 0.4, 1.9)] for x in (-0.02, 0.02)], 0xFFFFFF)
    return still(mesh)


def _ivy() -> Model:
    """It covers a wall that is 0.8 m in front of it."""
    mesh = Mesh()
    for i in range(26):
        up = RAMPART * i / 25 + 0.1
        x, z = (2 * mesh.dice.random() - 1) * (0.95 - 0.17 * up), 0.72 - 0.06 * mesh.dice.random()
        mesh.face([(x, up - 0.35, z - 0.1), (x + 0.32, up, z), (x, up + 0.25, z + 0.04), (x - 0.32, up, z)],
                  0x3F8F45, (x, up, 2), 0.25)
    return still(mesh)


def _brazier() -> Model:
    """It is low, so that the camera sees over its flame."""
    mesh = Mesh()
    mesh.lathe((0, 0, 0), [(1, 0), (1, 0.15), (0.6, 0.25)], STONE, 8, 0.05)
    mesh.lathe((0, 0.2, 0), [(0.5, 0), (0.85, 0.25), (0.95, 0.5)], IRON)
    for i in range(8):
        x, z = math.sin(i * math.pi / 4), math.cos(i * math.pi / 4)
        mesh.beam((0.8 * x, 0.65, 0.8 * z), (x, 1.15, z), 0.14, IRON, 0.02)
    return still(mesh)


def _gable(half_width: float, foot: float, ridge: float, z: float) -> list[Point]:
    return [(-half_width, foot, z), (0, ridge, z), (half_width, foot, z)]


def _cottage() -> Model:
    mesh = Mesh()
    mesh.box((0, 0, 0), (3.7, 0.4, 4.1), MORTAR)
    mesh.box((0, 0.4, 0), (3.6, 1.9, 4), PLASTER)
    mesh.loft([_gable(1.8, 2.3, 3.8, z) for z in (-2, 2)], PLASTER)
    mesh.box((0, 2.2, 0), (3.7, 0.16, 4.1), DARK_WOOD)
    for x in (-1.78, 1.78):
        for z in (-1.98, 1.98):
            mesh.box((x, 0.4, z), (0.2, 1.8, 0.2), DARK_WOOD)
    mesh.box((-0.7, 0, 2), (0.9, 1.85, 0.16), WOOD)
    mesh.box((0.9, 2.8, -0.9), (0.55, 1.6, 0.55), MORTAR)
    return still(mesh)


def _roof() -> Model:
    """It is white, for the scene to tint."""
    mesh = Mesh()
    for side in (-1, 1):
        for row in range(3):
            (x0, y0), (x1, y1) = ((side * 0.74 * i, 3.85 - 0.615 * i) for i in (row, row + 1))
            mesh.loft([[(x0, y0, z), (x0, y0 + 0.1, z), (x1, y1 + 0.2, z), (x1, y1, z)] for z in (-2.3, 2.3)],
                      shaded(0xFFFFFF, 1 - 0.07 * row))
    return still(mesh)


def _windows() -> Model:
    mesh = Mesh()
    mesh.box((0.75, 1.1, 0), (0.75, 0.7, 4.1), 0xFFFFFF)
    mesh.box((0, 2.6, 0), (0.5, 0.5, 4.1), 0xFFFFFF)
    for z in (-0.9, 0.9):
        mesh.box((0, 1.1, z), (3.7, 0.7, 0.7), 0xFFFFFF)
    return still(mesh)


def _mill() -> Model:
    mesh = Mesh()
    mesh.lathe((0, 0, 0), [(2.6, 0), (2.5, 1.2)], MORTAR, 8, 0.06)
    mesh.lathe((0, 1.2, 0), [(2.35, 0), (2, 3), (1.6, 6.3)], PLASTER, 8, 0.03)
    mesh.lathe((0, 7.5, 0), [(2, 0), (1.5, 1.3), (0, 2.4)], DARK_WOOD)
    mesh.box((0, 0, 2.3), (1, 2, 0.4), WOOD)
    mesh.beam((0, 8, 1), (0, 8, 2.7), 0.3, DARK_WOOD)
    return still(mesh)


def _sails() -> Model:
    mesh = Mesh()
    for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        mesh.beam((0, 0, 0), (5 * x, 5 * y, 0), 0.16, DARK_WOOD)
        mesh.loft([[(out * x - side * y, out * y + side * x, z) for out, side in ((1, 0), (5, 0), (5, 1.3), (1, 1))]
                   for z in (-0.03, 0.03)], PLASTER)
    return still(mesh)


def _stores() -> Model:
    mesh = Mesh()
    for x, z in ((-0.6, 0.5), (0.3, 0.7)):
        mesh.lathe((x, 0, z), [(0.34, 0), (0.43, 0.5), (0.34, 1)], WOOD, 8, 0.1)
    mesh.box((0.4, 0, -0.4), (1, 0.9, 1), shaded(WOOD, 1.15))
    mesh.blob((-0.6, 0.35, -0.4), 0.45, 0xD9C48F)
    return still(mesh)


def models() -> dict[str, Model]:
    return {"wall": _wall(), "tower": _tower(), "turret": _turret(), "stairs": _stairs(), "gate": _gate(),
            "gatepost": _gatepost(), "pennant": _pennant(), "ivy": _ivy(), "brazier": _brazier(),
            "cottage": _cottage(), "roof": _roof(), "windows": _windows(), "mill": _mill(), "sails": _sails(),
            "stores": _stores()}
