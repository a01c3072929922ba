"""The planet's ground, the HUD's dial and the icon."""
import math
import subprocess
from pathlib import Path
from typing import Callable

Rgb = tuple[float, float, float]

RADIUS = 55  # of the planet, in metres
VILLAGE_SPACING = 120  # degrees of longitude


def _rgb(color: int) -> Rgb:
    return color >> 16, color >> 8 & 255, color & 255


def _over(under: Rgb, color: int, share: float) -> Rgb:
    share = min(max(share, 0), 1)
    red, green, blue = (old + share * (new - old) for old, new in zip(under, _rgb(color)))
    return red, green, blue


def _ground(u: float, v: float) -> Rgb:
    """An equirectangular map. The road is the equator."""
    lat, lon = math.pi * (0.5 - v), 2 * math.pi * (u - 0.5)
    x, y, z = (RADIUS * part for part in (math.cos(lat) * math.cos(lon), math.cos(lat) * math.sin(lon), math.sin(lat)))
    broad = math.sin(0.17 * x + 2 * math.sin(0.11 * y)) * math.sin(0.19 * z + 2 * math.sin(0.13 * x + 0.09 * y))
    fine = math.sin(0.9 * x + 2 * math.sin(0.7 * y + z)) * math.sin(0.8 * y + 2 * math.sin(0.6 * z + 0.5 * x))
    north = RADIUS * lat
    east = RADIUS * math.remainder(lon, math.radians(VILLAGE_SPACING))  # of the nearest village
    color = _over(_rgb(0x6FB04E), 0x9CC65A, 0.4 + 0.5 * broad + 0.1 * fine)
    color = _over(color, 0x4A8F4E, (abs(north) - 20 + 5 * broad) / 12)
    color = _over(color, 0xE9F0F7, (abs(north) - 68 + 4 * broad + fine) / 3)
    in_field = min(7 - abs(abs(east) - 25), 4.5 - abs(abs(north) - 10))
    crop = 0xDDBB55 if east * north > 0 else 0x9A7248
    color = _over(color, crop, min(2 * in_field, 1) * (0.75 + 0.25 * math.sin(3.6 * north)))
    color = _over(color, 0xC2A878, min(2 * (11 - max(abs(east), abs(north))), 1) * (0.75 + 0.15 * fine))
    color = _over(color, 0xDCC08A, 2 * (2.7 + 0.25 * fine - abs(north)))
    return _over(color, 0xB8975F, 0.6 - 1.5 * abs(abs(north) - 0.85))


def _dial(u: float, v: float) -> Rgb:
    """The planet from over its pole, with the sun above. Its dark starts 8 degrees past the sunset."""
    out, height = 2 * math.hypot(u - 0.5, v - 0.5), 1 - 2 * v
    sun = math.degrees(math.asin(height / max(out, 1e-9) * 0.999999))
    color = _over(_rgb(0x1B2150), 0xE8834A, (sun + 8) * out + 0.5)
    color = _over(color, 0x86C4EE, (sun - 1) / 22)
    color = _over(color, 0xFFFFFF, 0.35 * min(2 - 90 * abs(out - 0.74), 1))  # the road
    color = _over(color, 0x10141F, 60 * (0.46 - out))
    return _over(color, 0x10141F, 60 * (out - 0.95))


def _icon(u: float, v: float) -> Rgb:
    """A flame on a planet that is half in night."""
    color = _over(_rgb(0x161B40), 0x5A3470, v - 0.2)
    planet = 128 * (0.5 - math.hypot(u - 0.5, v - 1.12))
    color = _over(_over(color, 0x24406A, planet), 0x8CC25C, min(planet, (0.55 - u) * 8))
    color = _over(color, 0xFF9030, 0.5 - 1.3 * math.hypot(u - 0.5, v - 0.45))
    for size, tint in ((1, 0xFF8A24), (0.6, 0xFFE680)):
        up = (0.66 - v) / (0.56 * size)
        if 0 < up < 1:
            half_width = 0.47 * size * math.sqrt(up) * (1 - up)
            color = _over(color, tint, 128 * (half_width - abs(u - 0.5 - 0.03 * up * math.sin(7 * up))))
    return color


def _write(file: Path, width: int, height: int, paint: Callable[[float, float], Rgb], *options: str) -> None:
    pixels = bytes(round(part) for y in range(height) for x in range(width)
                   for part in paint((x + 0.5) / width, (y + 0.5) / height))
    subprocess.run(["convert", "-size", f"{width}x{height}", "-depth", "8", "rgb:-", *options, "-strip", str(file)],
                   input=pixels, check=True)


def write_all(folder: Path) -> None:
    _write(folder / "ground.jpg", 1024, 512, _ground, "-quality", "76", "-sampling-factor", "1x1")
    _write(folder / "dial.png", 160, 160, _dial, "-alpha", "set", "-channel", "A", "-fx", "80-hypot(i-79.5,j-79.5)",
           "+channel", "-colors", "96")
    _write(folder / "icon.png", 128, 128, _icon, "-colors", "200")
