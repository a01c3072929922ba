"""Vectors and rotations, in glTF's axes: +X is the figure's left, +Y is up and +Z is forward.

Lengths are in metres and angles in degrees.
"""
from __future__ import annotations

import math
from dataclasses import dataclass


def sin(angle: float) -> float:
    return math.sin(math.radians(angle))


def cos(angle: float) -> float:
    return math.cos(math.radians(angle))


def mix(a: float, b: float, share: float) -> float:
    return a + (b - a) * share


def ease(start: float, end: float, at: float) -> float:
    """Goes smoothly from 0 at `start` to 1 at `end`."""
    share = min(max((at - start) / (end - start), 0.0), 1.0)
    return share * share * (3 - 2 * share)


@dataclass(frozen=True)
class Vec:
    x: float = 0
    y: float = 0
    z: float = 0

    def __add__(self, other: Vec) -> Vec:
        return Vec(self.x + other.x, self.y + other.y, self.z + other.z)

    def __sub__(self, other: Vec) -> Vec:
        return self + other * -1

    def __mul__(self, factor: float) -> Vec:
        return Vec(self.x * factor, self.y * factor, self.z * factor)

    def dot(self, other: Vec) -> float:
        return self.x * other.x + self.y * other.y + self.z * other.z

    def cross(self, other: Vec) -> Vec:
        return Vec(self.y * other.z - self.z * other.y,
                   self.z * other.x - self.x * other.z,
                   self.x * other.y - self.y * other.x)

    def length(self) -> float:
        return math.sqrt(self.dot(self))

    def unit(self) -> Vec:
        return self * (1 / self.length())

    def toward(self, other: Vec, share: float) -> Vec:
        return self + (other - self) * share

    def on_side(self, side: int) -> Vec:
        """Itself on the left, which is side 1, and its mirror image on the right, which is side -1."""
        return Vec(self.x * side, self.y, self.z)

    def numbers(self) -> tuple[float, ...]:
        return self.x, self.y, self.z


LEFT = Vec(1, 0, 0)
UP = Vec(0, 1, 0)
FORWARD = Vec(0, 0, 1)


@dataclass(frozen=True)
class Rotation:
    """A unit quaternion."""
    axial: Vec = Vec()
    w: float = 1

    def __mul__(self, first: Rotation) -> Rotation:
        return Rotation(first.axial * self.w + self.axial * first.w + self.axial.cross(first.axial),
                        self.w * first.w - self.axial.dot(first.axial))

    def inverse(self) -> Rotation:
        return Rotation(self.axial * -1, self.w)

    def apply(self, vector: Vec) -> Vec:
        return (self * Rotation(vector, 0) * self.inverse()).axial

    def numbers(self) -> tuple[float, ...]:
        return *self.axial.numbers(), self.w


def about(axis: Vec, angle: float) -> Rotation:
    return Rotation(axis * sin(angle / 2), cos(angle / 2))


def turn(pitch: float = 0, yaw: float = 0, roll: float = 0) -> Rotation:
    """Pitch tips the top forward, yaw turns the front to the left, and roll tips the top to the right."""
    return about(UP, yaw) * about(LEFT, pitch) * about(FORWARD, roll)


def shortest_turn(start: Vec, end: Vec) -> Rotation:
    halfway = (start.unit() + end.unit()).unit()
    return Rotation(start.unit().cross(halfway), start.unit().dot(halfway))
