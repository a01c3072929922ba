"""What a person may wear: a cap and a backpack."""
from body import RIBBING, SHADE, trunk_weights
from head import HEAD, on_head
from lofting import WHITE, Part, Point, Ring, Section, blob, both_sides, loft, tube
from vectors import FORWARD, LEFT, UP, Vec, cos, mix, sin


def _cap() -> list[Part]:
    def edge(bearing: float) -> float:
        return 17 + 15 * cos(bearing)

    def ring(share: float, lift: float, tint: int = WHITE) -> Ring:
        return [Point(on_head(b, mix(edge(b), 90, share), lift), HEAD, tint) for b in (22.5 * i for i in range(16))]

    crown = [ring(0, 0, SHADE), ring(0, 0.036, RIBBING), ring(0.25, 0.046), ring(0.5, 0.05), ring(0.76, 0.047),
             [Point(on_head(0, 90, 0.044), HEAD)]]

    def across_peak(bearing: float) -> Ring:
        root = on_head(bearing, edge(bearing) + 1, 0.026)
        tip = root + (FORWARD * 0.135 + LEFT * (0.03 * sin(bearing)) - UP * 0.008) * cos(bearing * 1.25) ** 0.6
        return [Point(root - UP * 0.008, HEAD, SHADE), Point(root + UP * 0.016, HEAD, RIBBING),
                Point(tip + UP * 0.006, HEAD, RIBBING), Point(tip - UP * 0.006, HEAD, SHADE)]

    return [loft("cap", crown), loft("cap", [across_peak(bearing) for bearing in (70, 48, 24, 0, -24, -48, -70)]),
            blob("cap", Point(on_head(0, 90, 0.046), HEAD, RIBBING), Vec(0.022, 0.012, 0.022), 6, 2)]


def _backpack() -> list[Part]:
    def bag(z: float, outline: list[tuple[float, float, float]], sides: int, tint: int) -> Part:
        return tube("backpack", sides, [Section(Vec(0, y, z), width, depth, trunk_weights(y + 0.1), tint)
                                        for y, width, depth in outline], UP, 3)

    pack = bag(-0.195, [(0.9, 0, 0), (0.905, 0.115, 0.06), (0.95, 0.145, 0.085), (1.14, 0.138, 0.082),
                        (1.21, 0.1, 0.06), (1.228, 0, 0)], 12, WHITE)
    pocket = bag(-0.272, [(0.945, 0, 0), (0.955, 0.09, 0.034), (1.06, 0.09, 0.034), (1.07, 0, 0)], 8, RIBBING)
    course = [(0.09, 1.19, -0.15), (0.135, 1.3, -0.07), (0.14, 1.312, 0.035), (0.125, 1.21, 0.118),
              (0.14, 1.07, 0.118), (0.18, 1, 0.02)]
    strap = [Section(Vec(*at), 0.024, 0.011, trunk_weights(at[1]), RIBBING, Vec(0, at[1] - 1.15, at[2]))
             for at in course]
    return [pack, pocket, *both_sides(tube("backpack", 4, strap))]


def gear() -> list[Part]:
    return _cap() + _backpack()
