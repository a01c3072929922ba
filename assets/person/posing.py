"""A pose, and the ways to bend the figure into one."""
import math
from dataclasses import dataclass, field

from skeleton import BONES, from_parent, sided
from vectors import FORWARD, Rotation, Vec, shortest_turn, turn


@dataclass
class Pose:
    shift: Vec = Vec()  # Of the hips, from rest.
    turns: dict[str, Rotation] = field(default_factory=dict)  # By bone, in its parent's axes.
    blink: float = 0  # 1 shuts the eyes.

    def turn_of(self, bone: str) -> Rotation:
        return self.turns.get(bone, Rotation())

    def bend(self, bone: str, pitch: float = 0, yaw: float = 0, roll: float = 0) -> None:
        self.turns[bone] = turn(pitch, yaw, roll)

    def hold_arm(self, side: int, forward: float, out: float, elbow: float, twist: float = 0) -> None:
        """Swings the arm forward and out, and bends its elbow. Twist turns the forearm away from the body."""
        self.turns[sided(side, "upper_arm")] = turn(pitch=-forward, roll=side * out) * turn(yaw=side * twist)
        self.bend(sided(side, "forearm"), pitch=-elbow)

    def hold_leg(self, side: int, forward: float, out: float, knee: float, toe_down: float) -> None:
        self.bend(sided(side, "thigh"), pitch=-forward, roll=side * out)
        self.bend(sided(side, "shin"), pitch=knee)
        self.bend(sided(side, "foot"), pitch=toe_down)

    def place_foot(self, side: int, ankle: Vec, attitude: Rotation) -> None:
        """Bends the leg to reach `ankle`, knee forward. The hips must have been posed."""
        thigh, shin, foot = (sided(side, name) for name in ("thigh", "shin", "foot"))
        to_hips = self.turn_of("hips").inverse()
        reach = to_hips.apply(ankle - BONES["hips"].at - self.shift) - from_parent(thigh)
        upper, lower = from_parent(shin), from_parent(foot)
        along = (reach.dot(reach) + upper.dot(upper) - lower.dot(lower)) / (2 * reach.length())
        if along > upper.length():
            raise ValueError(f"{foot} cannot reach {ankle}")
        ahead = reach.cross(to_hips.apply(FORWARD)).cross(reach).unit()
        knee = reach.unit() * along + ahead * math.sqrt(upper.dot(upper) - along * along)
        self.turns[thigh] = shortest_turn(upper, knee)
        self.turns[shin] = shortest_turn(lower, self.turns[thigh].inverse().apply(reach - knee))
        self.turns[foot] = (self.turns[thigh] * self.turns[shin]).inverse() * to_hips * attitude
