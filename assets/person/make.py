"""Writes the engine's person: python3 assets/person/make.py assets/person.glb

The result is committed, so a build does not need Python. It holds every hair style and all the gear at once.
"""
import argparse
from pathlib import Path

from body import body
from clips import CLIPS
from gear import gear
from glb import glb
from hair import hair
from head import head


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="the GLB file to write")
    parser.parse_args().output.write_bytes(glb(body() + head() + hair() + gear(), CLIPS))


if __name__ == "__main__":
    main()
