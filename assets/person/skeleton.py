"""The bones. At rest each has the figure's own axes."""
from dataclasses import dataclass

from vectors import Vec

SIDES = {1: "left", -1: "right"}

# The joints of the left side.
SHOULDER = Vec(0.175, 1.245, 0)
ELBOW = Vec(0.252, 1.03, -0.012)
WRIST = Vec(0.283, 0.835, 0.022)
HIP = Vec(0.092, 0.82, 0)
KNEE = Vec(0.098, 0.465, 0.014)
ANKLE = Vec(0.104, 0.11, 0)


@dataclass(frozen=True)
class Bone:
    parent: str | None
    at: Vec  # From the feet.


def sided(side: int, name: str) -> str:
    return f"{SIDES[side]}_{name}"


def _limb(side: int, parent: str, joints: dict[str, Vec]) -> dict[str, Bone]:
    bones = {}
    for name, at in joints.items():
        bones[sided(side, name)] = Bone(parent, at.on_side(side))
        parent = sided(side, name)
    return bones


_ARM = {"upper_arm": SHOULDER, "forearm": ELBOW, "hand": WRIST}
_LEG = {"thigh": HIP, "shin": KNEE, "foot": ANKLE}

# Parents come first.
BONES = {
    "hips": Bone(None, Vec(0, 0.84, 0)),
    "spine": Bone("hips", Vec(0, 0.93, 0)),
    "chest": Bone("spine", Vec(0, 1.1, 0)),
    "head": Bone("chest", Vec(0, 1.37, 0)),
    "eyes": Bone("head", Vec(0, 1.535, 0.17)),  # It is squashed to blink.
    "ponytail": Bone("head", Vec(0, 1.61, -0.22)),
    **_limb(1, "chest", _ARM),
    **_limb(-1, "chest", _ARM),
    **_limb(1, "hips", _LEG),
    **_limb(-1, "hips", _LEG),
}


def from_parent(name: str) -> Vec:
    bone = BONES[name]
    return bone.at - BONES[bone.parent].at if bone.parent else bone.at
