"""All below the head: a hooded top, hands, trousers and shoes."""
from lofting import WHITE, Part, Point, Ring, Section, Weights, between, both_sides, loft, tube
from skeleton import ANKLE, ELBOW, HIP, KNEE, SHOULDER, WRIST
from vectors import UP, Vec, cos, ease, sin

RIBBING = 0xd2d2d2  # The hem, cuffs and hood are a little darker than the rest.
SHADE = 0x9a9a9a

# Where the left sole leaves the ground at each end, from the point under the ankle.
HEEL = -0.06
TOE = 0.15


def trunk_weights(height: float) -> Weights:
    if height < 1:
        return between("hips", "spine", ease(0.8, 1, height))
    return between("spine", "chest", ease(1, 1.16, height))


def _top() -> Part:
    outline = [(0.83, 0.15, 0.105, SHADE), (0.8, 0.18, 0.132, RIBBING), (0.845, 0.183, 0.135, RIBBING),
               (0.875, 0.196, 0.148, WHITE), (1, 0.188, 0.147, WHITE), (1.14, 0.186, 0.14, WHITE),
               (1.25, 0.18, 0.118, WHITE), (1.315, 0.125, 0.085, WHITE), (1.335, 0.05, 0.05, RIBBING)]
    return tube("shirt", 12, [Section(UP * y, width, depth, trunk_weights(y), tint)
                              for y, width, depth, tint in outline], UP, 2.25)


def _hood() -> list[Part]:
    chest = {"chest": 1.0}
    # A roll that starts and ends at the throat, and thickens toward the back.
    roll = []
    for bearing in (0, 40, 85, 135, 180, 225, 275, 320, 360):
        back = (1 - cos(bearing)) / 2
        centre = Vec(0.105 * sin(bearing), 1.298 + 0.05 * back ** 0.5, 0.108 * cos(bearing) - 0.008)
        girth = 0.018 + 0.03 * back ** 0.5
        roll.append(Section(centre, girth, girth, chest, 0xe6e6e6, UP))
    outline = [(1.125, -0.135, 0, 0), (1.16, -0.135, 0.06, 0.04), (1.24, -0.122, 0.122, 0.066),
               (1.31, -0.105, 0.118, 0.068), (1.345, -0.085, 0.07, 0.04)]
    pouch = [Section(Vec(0, y, z), width, depth, chest, RIBBING) for y, z, width, depth in outline]
    string = [Section(Vec(0.045, 1.15, 0.142), 0, 0, chest), Section(Vec(0.045, 1.165, 0.142), 0.011, 0.011, chest),
              Section(Vec(0.036, 1.29, 0.11), 0.007, 0.007, chest)]
    return [tube("shirt", 5, roll), tube("shirt", 8, pouch, UP), *both_sides(tube("trim", 4, string))]


def _pocket() -> Part:
    outline = [(0.885, 0.1, 0.02), (0.895, 0.125, 0.044), (0.95, 0.122, 0.046), (1.015, 0.088, 0.044), (1.02, 0, 0)]
    return tube("shirt", 8, [Section(Vec(0, y, 0.114), width, depth, trunk_weights(y), 0xe6e6e6)
                             for y, width, depth in outline], UP, 3)


def _neck() -> Part:
    return tube("skin", 8, [Section(UP * 1.3, 0.064, 0.064, {"chest": 1}, 0xeee0d8),
                            Section(UP * 1.4, 0.058, 0.058, {"head": 1}, 0xd8c0b4)])


def _sleeve() -> Part:
    def section(centre: Vec, radius: float, bones: Weights, tint: int = WHITE) -> Section:
        return Section(centre, radius, radius * 1.05, bones, tint)

    def arm(share: float) -> Weights:
        return between("left_upper_arm", "left_forearm", share)

    return tube("shirt", 8, [
        section(Vec(0.095, 1.262, 0), 0.056, {"chest": 1}),
        section(SHOULDER + Vec(-0.02, -0.004, 0), 0.066, between("chest", "left_upper_arm", 0.5)),
        section(SHOULDER + Vec(0.01, -0.04, 0), 0.068, between("chest", "left_upper_arm", 0.9)),
        section(SHOULDER.toward(ELBOW, 0.5), 0.066, arm(0)),
        section(SHOULDER.toward(ELBOW, 0.82), 0.062, arm(0.15)),
        section(ELBOW.toward(WRIST, 0.18), 0.061, arm(0.85)),
        section(ELBOW.toward(WRIST, 0.72), 0.058, arm(1)),
        section(ELBOW.toward(WRIST, 0.82), 0.045, arm(1), RIBBING),
        section(WRIST, 0.043, arm(1), RIBBING),
        section(ELBOW.toward(WRIST, 1.02), 0, arm(1), SHADE)])


def _hand() -> list[Part]:
    def piece(sides: int, outline: list[tuple[Vec, float, float]]) -> Part:
        return tube("skin", sides, [Section(WRIST + at, width, depth, {"left_hand": 1})
                                    for at, width, depth in outline])

    palm = [(Vec(0, 0.015, -0.002), 0.027, 0.03), (Vec(0.006, -0.045, 0.005), 0.037, 0.052),
            (Vec(0.003, -0.095, 0.009), 0.034, 0.053), (Vec(-0.008, -0.128, 0.01), 0.023, 0.036),
            (Vec(-0.016, -0.14, 0.01), 0, 0)]
    thumb = [(Vec(-0.002, -0.02, 0.022), 0.02, 0.02), (Vec(-0.012, -0.052, 0.066), 0.019, 0.019),
             (Vec(-0.018, -0.076, 0.078), 0.014, 0.014), (Vec(-0.02, -0.086, 0.08), 0, 0)]
    return [piece(8, palm), piece(5, thumb)]


def _trouser_leg() -> Part:
    def section(centre: Vec, radius: float, bones: Weights, tint: int = WHITE) -> Section:
        return Section(centre, radius, radius * 1.1, bones, tint)

    def leg(share: float) -> Weights:
        return between("left_thigh", "left_shin", share)

    return tube("trousers", 8, [
        section(ANKLE + UP * 0.03, 0, leg(1), SHADE),
        section(ANKLE + UP * 0.03, 0.07, leg(1)),
        section(ANKLE + UP * 0.085, 0.072, leg(1)),
        section(ANKLE + UP * 0.09, 0.062, leg(1), RIBBING),
        section(KNEE.toward(ANKLE, 0.17), 0.072, leg(0.92), 0xf0f0f0),
        section(KNEE, 0.076, leg(0.5), 0xf0f0f0),
        section(KNEE.toward(HIP, 0.17), 0.078, leg(0.08), 0xf0f0f0),
        section(KNEE.toward(HIP, 0.72) - Vec(0.004), 0.088, between("hips", "left_thigh", 0.95), 0xf0f0f0),
        section(HIP + Vec(-0.012, 0.02, 0), 0.088, between("hips", "left_thigh", 0.4), RIBBING)], UP)


def _seat() -> Part:
    outline = [(0.7, 0, 0, RIBBING), (0.73, 0.105, 0.085, 0xf0f0f0), (0.79, 0.166, 0.118, 0xf0f0f0),
               (0.85, 0.16, 0.115, SHADE)]
    return tube("trousers", 10, [Section(Vec(0, y, -0.004), width, depth, {"hips": 1}, tint)
                                 for y, width, depth, tint in outline], UP)


def _shoe() -> list[Part]:
    foot = {"left_foot": 1.0}

    def ring(height: float, back: float, front: float, width: float) -> Ring:
        points = []
        for angle in (18 + 36 * i for i in range(10)):
            ahead = (1 + cos(angle) / cos(18)) / 2
            out = width * sin(angle) / abs(sin(angle)) ** 0.3 * (0.85 + 0.25 * ahead)
            points.append(Point(Vec(ANKLE.x + out, height, back + (front - back) * ahead), foot))
        return points

    sole = [[Point(Vec(ANKLE.x, 0, 0.04), foot, RIBBING)], ring(0, HEEL - 0.012, TOE + 0.012, 0.07),
            ring(0.036, -0.084, 0.178, 0.078)]
    upper = [ring(0.036, -0.084, 0.178, 0.078), ring(0.078, -0.08, 0.166, 0.073), ring(0.112, -0.072, 0.118, 0.06),
             ring(0.15, -0.055, 0.045, 0.046)]
    return [loft("trim", sole), loft("shoes", upper)]


def body() -> list[Part]:
    return [_top(), *_hood(), _pocket(), _neck(), _seat(),
            *both_sides(_sleeve(), *_hand(), _trouser_leg(), *_shoe())]
