"""The materials. The engine recolours them, and leaves out hair and gear, by these names."""
from dataclasses import dataclass


@dataclass(frozen=True)
class Material:
    color: int  # sRGB, as 0xrrggbb.
    roughness: float = 0.85


_HAIR = Material(0x6b4026, 0.7)

MATERIALS = {
    "skin": Material(0xf4c29c, 0.75),
    "face": Material(0xffffff, 0.6),  # The eyes and the mouth, which their vertices colour.
    "brows": _HAIR,
    "shirt": Material(0xffffff),
    "trousers": Material(0x35507e),
    "shoes": Material(0x6e4630),
    "trim": Material(0xfaf6ec),
    "hair": _HAIR,
    "quiff": _HAIR,
    "fringe": _HAIR,
    "bob": _HAIR,
    "ponytail": _HAIR,
    "curls": _HAIR,
    "cap": Material(0xe0452f),
    "backpack": Material(0xffd23f),
}


def linear(color: int) -> tuple[float, ...]:
    """The light in each channel of an sRGB colour."""
    channels = [(color >> shift & 255) / 255 for shift in (16, 8, 0)]
    return tuple(c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
