"""Run: PYTHONPATH=assets python3 -m night_watch games/night_watch [models] [pictures] [music]

Pictures need ImageMagick, and music needs libsndfile.
"""
import argparse
from pathlib import Path

from island_tune import write_ogg

from . import buildings, country, creatures, music, pictures
from .glb import encode

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("game", type=Path, help="the game's folder")
parser.add_argument("kinds", nargs="*", default=["models", "pictures", "music"], help="what to make")
arguments = parser.parse_args()

if "models" in arguments.kinds:
    for name, model in (buildings.models() | country.models() | creatures.models()).items():
        (arguments.game / "models" / f"{name}.glb").write_bytes(encode(model))
if "pictures" in arguments.kinds:
    pictures.write_all(arguments.game / "pictures")
if "music" in arguments.kinds:
    for name, loop in (("day", music.day()), ("night", music.night())):
        write_ogg(str(arguments.game / "music" / f"{name}.ogg"), loop, quality=0.1)
