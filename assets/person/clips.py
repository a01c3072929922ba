"""The clips. All but "jump" end as they start, so they can loop."""
from dataclasses import dataclass
from typing import Callable

from gaits import RUN, WALK
from posing import Pose
from skeleton import ANKLE, SIDES, sided
from vectors import Vec, cos, ease, mix, sin, turn


@dataclass(frozen=True)
class Clip:
    duration: float  # Seconds.
    steps: int  # Between its evenly spaced keyframes.
    pose: Callable[[float], Pose]  # For a time in seconds.


def _during(start: float, end: float, ramp: float, time: float) -> float:
    """1 between `start` and `end`, and 0 outside them. It takes `ramp` seconds to change."""
    return ease(start, start + ramp, time) * ease(end, end - ramp, time)


def _blink(start: float, time: float) -> float:
    return _during(start, start + 0.2, 0.1, time)


def _standing(sway: float, breath: float) -> Pose:
    """Each runs from -1 to 1."""
    pose = Pose(Vec(0.014 * sway, -0.007 + 0.003 * breath, 0))
    pose.bend("hips", roll=1.2 * sway)
    pose.bend("spine", -0.6 * breath, roll=-sway)
    pose.bend("chest", -1.2 * breath, roll=-0.8 * sway)
    for side in SIDES:
        pose.place_foot(side, (ANKLE + Vec(0.012)).on_side(side), turn(yaw=9 * side))
        pose.hold_arm(side, -2 - breath, 1.2 * breath - 1, 12 + 2 * breath)
    return pose


def _idle(time: float) -> Pose:
    breath = sin(120 * time)
    pose = _standing(sin(60 * time), breath)
    glance = _during(1.8, 3.4, 0.45, time) - 0.7 * _during(3.2, 4.7, 0.45, time)
    pose.turns["chest"] *= turn(yaw=6 * glance)
    pose.bend("head", 1.2 * breath - 3 * abs(glance), 26 * glance, -3 * glance)
    pose.blink = _blink(1.7, time) + _blink(4.4, time)
    return pose


def _wave(time: float) -> Pose:
    raised = _during(0, 2, 0.4, time)
    flap = sin(900 * time) * _during(0.25, 1.75, 0.2, time)
    pose = _standing(0.8 * raised, 0)
    pose.bend("chest", -2 * raised, roll=-5 * raised)
    pose.bend("head", -3 * raised, roll=-5 * raised + flap)
    pose.hold_arm(-1, mix(-2, 10, raised), mix(-1, 106 + 5 * flap, raised), mix(12, 42 + 18 * flap, raised),
                  80 * raised)
    pose.bend("right_hand", -14 * flap)
    return pose


def _jump(time: float) -> Pose:
    spring = ease(0, 0.25, time)
    pose = Pose()
    pose.bend("spine", mix(8, -3, spring), 6 * spring)
    pose.bend("head", mix(-4, -7, spring), -4 * spring)
    pose.bend("ponytail", -6 * spring)
    pose.hold_leg(1, mix(14, 68, spring), 3, mix(24, 88, spring), 22)
    pose.hold_leg(-1, mix(2, -14, spring), 3, mix(10, 42, ease(0.1, 0.4, time)), 38)
    pose.hold_arm(1, mix(-15, -38, spring), 22 * spring, mix(25, 45, spring))
    pose.hold_arm(-1, mix(15, 105, spring), 20 * spring, mix(35, 55, spring), 15 * spring)
    return pose


def _fall(time: float) -> Pose:
    flail = sin(450 * time)
    pose = Pose()
    pose.bend("spine", 4, 2 * flail)
    pose.bend("head", 7)
    pose.bend("ponytail", 65 + 8 * sin(900 * time))
    for side in SIDES:
        kick = side * cos(450 * time)
        pose.hold_leg(side, 20 + 13 * kick, 7, 34 + 14 * side * flail, 16)
        pose.hold_arm(side, 8 - 10 * kick, 78 + 10 * side * flail, 40, 65)
    return pose


def _sit(time: float) -> Pose:
    """Its head stays nearly where it is when standing, so it fits a seat that was placed for a cylinder."""
    breath = sin(120 * time)
    pose = Pose(Vec(0, -0.06, -0.03))
    pose.bend("hips", -8)
    pose.bend("spine", 5 - 0.6 * breath)
    pose.bend("chest", 2 - breath)
    pose.bend("head", breath)
    pose.blink = _blink(2, time)
    for side in SIDES:
        pose.hold_leg(side, 84, 5, 34, 24)
        pose.hold_arm(side, 34 + breath, -8, 48, -10)
        pose.bend(sided(side, "hand"), yaw=-25 * side)
    return pose


CLIPS = {
    "idle": Clip(6, 60, _idle),
    "walk": Clip(WALK.duration, 32, WALK.pose),
    "run": Clip(RUN.duration, 36, RUN.pose),
    "jump": Clip(0.4, 10, _jump),
    "fall": Clip(0.8, 16, _fall),
    "sit": Clip(3, 30, _sit),
    "wave": Clip(2, 40, _wave),
}
