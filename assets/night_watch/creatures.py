"""What comes out in the dark. Each is about 1 m tall, and glows a little so that it shows at night."""
from .solids import Key, Mesh, Model, shaded

BONE = 0xE8DCC8


def _body(color: int, eye_color: int, radius: float, tallness: float) -> tuple[Mesh, Mesh]:
    hide, eyes = Mesh(color, 0.3), Mesh(eye_color, 2.5)
    hide.blob((0, 0.55, 0), radius, color, tallness, 8, 0.08)
    for side in (-1, 1):
        eyes.loft([[(side * 0.05, 0.6, z), (side * 0.2, 0.55, z), (side * 0.27, 0.74, z - 0.08)]
                   for z in (radius - 0.15, radius + 0.01)], 0x202020)
        hide.beam((side * 0.09, 0.44, radius - 0.05), (side * 0.09, 0.31, radius - 0.04), 0.08, BONE, 0)
    return hide, eyes


def _on_feet(color: int, *body: Mesh) -> Model:
    pieces = {"body": list(body)}
    for name, side in (("left foot", -1), ("right foot", 1)):
        pieces[name] = [Mesh(color, 0.15)]
        pieces[name][0].lathe((side * 0.22, 0, 0.05), [(0.17, 0), (0.08, 0.22)], shaded(color, 0.6), 4)
    stride = [Key((0, 0, 0.24)), Key(), Key((0, 0, -0.24)), Key((0, 0.16, 0))]
    waddle = [Key(stretch=0.92), Key((0, 0.07, 0), 1.06, 8), Key(stretch=0.92), Key((0, 0.07, 0), 1.06, -8)]
    return Model(pieces, {
        "idle": (1.2, {"body": [Key(), Key(stretch=0.93)]}),
        "walk": (0.6, {"body": waddle, "left foot": stride, "right foot": stride[2:] + stride[:2]}),
        "gnaw": (0.4, {"body": [Key((0, 0, -0.1), 0.8), Key((0, 0.3, 0.25), 1.25)]}),
    })


def _imp() -> Model:
    color = 0x8A52E0
    hide, eyes = _body(color, 0xFFF080, 0.44, 0.95)
    for side in (-1, 1):
        hide.beam((side * 0.22, 0.8, 0), (side * 0.42, 1.25, 0.05), 0.18, BONE, 0)
    hide.beam((0, 0.35, -0.35), (0, 0.7, -0.85), 0.14, color, 0)
    return _on_feet(color, hide, eyes)


def _darter() -> Model:
    color = 0x20B8C8
    hide, eyes = _body(color, 0xFFFFFF, 0.36, 1)
    for side in (-1, 1):
        hide.beam((side * 0.15, 0.7, -0.1), (side * 0.65, 1.05, -0.7), 0.3, shaded(color, 1.2), 0)
    return _on_feet(color, hide, eyes)


def _brute(color: int, eye_color: int, is_crowned: bool) -> Model:
    hide, eyes = _body(color, eye_color, 0.42, 1.1)
    for side in (-1, 1):
        hide.blob((side * 0.5, 0.35, 0.14), 0.17, shaded(color, 0.8), 1.5, 5)
        hide.beam((side * 0.28, 0.82, 0), (side * 0.68, 1, 0.12), 0.16, BONE, 0)
    for x, z in ((0, 0.17), (0.16, 0.05), (0.1, -0.14), (-0.1, -0.14), (-0.16, 0.05)) if is_crowned else ():
        eyes.beam((x, 0.9, z), (1.3 * x, 1.25, 1.3 * z), 0.11, 0x202020, 0)
    return _on_feet(color, hide, eyes)


def models() -> dict[str, Model]:
    return {"imp": _imp(), "darter": _darter(), "brute": _brute(0xC83A62, 0xFFD040, False),
            "king": _brute(0x4038A8, 0x90F0FF, True)}
