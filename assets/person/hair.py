"""The pieces that hair styles are made of. Each has a material of its own."""
from head import HEAD, lock, on_head, outward
from lofting import WHITE, Part, Point, Ring, Section, between, blob, both_sides, loft, tube
from vectors import LEFT, Vec, mix

ROOTS = 0xc4c4c4

# The elevation at which hair ends, every 18 degrees from the brow to the nape.
_HAIRLINE = (38, 38, 33, 22, -12, 7, -8, -34, -38, -48, -42)


def _scalp() -> Part:
    def ring(share: float, lift: float, tint: int) -> Ring:
        return [Point(on_head(18 * i, mix(_HAIRLINE[abs(i)], 90, share), lift), HEAD, tint) for i in range(-10, 10)]

    return loft("hair", [ring(0, -0.008, ROOTS), ring(0.03, 0.016, 0xd8d8d8), ring(0.21, 0.026, 0xececec),
                         ring(0.41, 0.026, WHITE), ring(0.61, 0.026, WHITE), ring(0.8, 0.026, WHITE),
                         [Point(on_head(0, 90, 0.026), HEAD)]])


def _quiff() -> list[Part]:
    return [
        lock("quiff", [(-50, 62, 0.005, 0.03), (-10, 55, 0.035, 0.058), (24, 42, 0.03, 0.048), (52, 27, 0.022, 0)]),
        lock("quiff", [(-48, 54, 0.005, 0.03), (-24, 44, 0.026, 0.042), (-2, 35, 0.022, 0.032), (16, 27, 0.012, 0)]),
        lock("quiff", [(-30, 60, 0.005, 0.025), (-46, 44, 0.022, 0.04), (-58, 28, 0.02, 0.03), (-62, 12, 0.012, 0)]),
        lock("quiff", [(-110, 70, 0, 0.03), (0, 80, 0.03, 0.058), (46, 58, 0.036, 0.046), (70, 42, 0.052, 0)]),
        lock("quiff", [(0, 84, 0, 0.03), (-150, 70, 0.026, 0.048), (-150, 52, 0.036, 0.034), (-146, 38, 0.066, 0)]),
        lock("quiff", [(0, 84, 0, 0.03), (160, 64, 0.024, 0.05), (160, 42, 0.03, 0.036), (154, 26, 0.056, 0)])]


def _fringe() -> list[Part]:
    return [
        lock("fringe", [(-26, 52, 0.005, 0.03), (4, 43, 0.016, 0.044), (42, 30, 0.018, 0.04), (68, 2, 0.01, 0)]),
        lock("fringe", [(-16, 52, 0.005, 0.03), (-38, 38, 0.016, 0.04), (-57, 20, 0.016, 0.032), (-68, -4, 0.01, 0)])]


def _bob() -> Part:
    """Hair that hangs to the jaw, from one cheek round the back to the other."""
    def strand(step: int) -> Ring:
        bearing = 180 + 20 * step
        is_end = abs(step) == 6
        swell = 0.012 if is_end else 0.04 + 0.006 * (step % 2)
        course = [(on_head(bearing, 38, 0.016), WHITE), (on_head(bearing, 12, swell), WHITE),
                  (on_head(bearing, -16, swell + 0.008), 0xf0f0f0), (on_head(bearing, -36, swell + 0.036), 0xe0e0e0),
                  (on_head(bearing, -48, swell + 0.016), ROOTS), (on_head(bearing, -30, -0.03), ROOTS)]
        return [Point(at, HEAD, tint) for at, tint in course]

    ends = [[Point(on_head(bearing, -10, -0.005), HEAD, ROOTS)] for bearing in (60, 300)]
    return loft("bob", [ends[0], *map(strand, range(-6, 7)), ends[1]])


def _ponytail() -> list[Part]:
    course = [(1.6, -0.19, 0.03, 0), (1.625, -0.24, 0.04, 0.3), (1.595, -0.28, 0.06, 1), (1.51, -0.285, 0.07, 1),
              (1.41, -0.265, 0.044, 1), (1.32, -0.275, 0, 1)]
    tail = [Section(Vec(0, y, z), girth * 0.85, girth, between("head", "ponytail", share), facing=LEFT)
            for y, z, girth, share in course]
    band = blob("ponytail", Point(Vec(0, 1.61, -0.21), HEAD, 0x909090), Vec(0.045, 0.045, 0.03), 6, 3)
    return [tube("ponytail", 7, tail), band]


def _curls() -> list[Part]:
    def curl(bearing: float, elevation: float, radius: float) -> Part:
        outline = [(0, 1, ROOTS), (0.044, 0.74, WHITE), (0.059, 0, WHITE)]
        return tube("curls", 7, [Section(on_head(bearing, elevation, lift), radius * girth, radius * girth, HEAD, tint,
                                         outward(bearing, elevation - 90)) for lift, girth, tint in outline])

    middle = [curl(0, 50, 0.07), curl(0, 86, 0.075), curl(180, 56, 0.075), curl(180, 22, 0.075), curl(180, -14, 0.07)]
    left = [curl(40, 44, 0.066), curl(72, 30, 0.06), curl(84, 62, 0.075), curl(104, 28, 0.066), curl(138, 40, 0.07),
            curl(126, 4, 0.062), curl(152, 6, 0.062), curl(148, -22, 0.056)]
    return middle + both_sides(*left)


def hair() -> list[Part]:
    return [_scalp(), *_quiff(), *_fringe(), _bob(), *_ponytail(), *_curls()]
