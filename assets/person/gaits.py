"""Walking and running. Both start as the left foot lands, and a foot on the ground does not slide."""
from dataclasses import dataclass

from body import HEEL, TOE
from posing import Pose
from skeleton import ANKLE, SIDES
from vectors import FORWARD, UP, Vec, cos, ease, mix, sin, turn


@dataclass(frozen=True)
class Gait:
    speed: float  # m/s
    duration: float  # Seconds for two steps.
    stance: float  # The share of that for which a foot is on the ground.
    landing: float  # How far ahead of the hips it lands.
    heel_strike: float  # Its pitch then, toe up.
    push_off: float  # Its pitch as it leaves, toe down.
    lift: float  # How high it swings.
    crouch: float  # How far the hips sink, on average.
    bounce: float
    lowest: float  # The share of the cycle at which they are lowest.
    lean: float
    twist: float  # Of the hips, against the shoulders.
    arm_swing: float
    elbow: float

    def planted(self, phase: float) -> tuple[Vec, float]:
        """The left ankle and the foot's pitch, as it rolls from heel to toe."""
        share = phase / self.stance
        pitch = self.push_off * max(share - 0.5, 0) ** 2 * 4 - self.heel_strike * (1 - ease(0, 0.25, share))
        pivot = FORWARD * (TOE if pitch > 0 else HEEL)
        under = Vec(0.085, 0, self.landing - self.speed * self.duration * phase)
        return under + pivot + turn(pitch).apply(UP * ANKLE.y - pivot), pitch

    def foot(self, phase: float) -> tuple[Vec, float]:
        if phase <= self.stance:
            return self.planted(phase)
        share = (phase - self.stance) / (1 - self.stance)
        (start, _), (end, _) = self.planted(self.stance), self.planted(0)
        # It trails on after leaving the ground, and is already drawing back as it lands.
        follow = -0.32 * self.speed * self.duration * share * (1 - share) * (1 - 2 * share)
        lift = self.lift * sin(180 * share ** 0.75)
        pitch = mix(self.push_off, -self.heel_strike, ease(0.2, 0.95, share)) + 130 * lift * (1 - share)
        return start.toward(end, ease(0, 1, share)) + Vec(0, lift, follow), pitch

    def pose(self, time: float) -> Pose:
        phase = time / self.duration
        stride = cos(360 * phase + self.lean * 2)  # 1 when the left leg is ahead.
        over_left = sin(360 * (phase - self.stance / 2) + 90)
        dip = cos(720 * (phase - self.lowest))
        late_dip = cos(720 * (phase - self.lowest) - 70)
        pose = Pose(Vec(0.012 * over_left, -self.crouch - self.bounce * dip, 0))
        pose.bend("hips", self.lean * 0.5, -self.twist * stride, 2 * over_left)
        pose.bend("spine", self.lean * 0.4 + dip, self.twist * stride, -1.5 * over_left)
        pose.bend("chest", self.lean * 0.1, self.twist * stride, -1.5 * over_left)
        pose.bend("head", -self.lean * 0.8 + 1.5 * late_dip - 1, -0.8 * self.twist * stride, over_left)
        pose.bend("ponytail", 1.6 * self.lean + 5 - 200 * self.bounce * late_dip, 0, 14 * sin(360 * phase))
        for side in SIDES:
            ankle, pitch = self.foot((phase + (side < 0) / 2) % 1)
            pose.place_foot(side, ankle.on_side(side), turn(pitch, 4 * side))
            ahead = -side * stride
            late = -side * cos(360 * phase + self.lean * 2 - 35)
            pose.hold_arm(side, self.arm_swing * ahead - self.lean * 0.6 - 3, 1, self.elbow + 14 * late, -8)
        return pose


WALK = Gait(speed=1.5, duration=0.8, stance=0.55, landing=0.28, heel_strike=20, push_off=42, lift=0.05, crouch=0.02,
            bounce=0.015, lowest=0.02, lean=3, twist=6, arm_swing=27, elbow=20)
RUN = Gait(speed=5, duration=0.6, stance=0.22, landing=0.23, heel_strike=8, push_off=52, lift=0.26, crouch=0.035,
           bounce=0.036, lowest=0.1, lean=14, twist=9, arm_swing=48, elbow=78)
