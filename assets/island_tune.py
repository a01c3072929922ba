"""Writes the island's loop of music: python3 assets/island_tune.py examples/island.ogg

It needs libsndfile, which the engine does too. The result is committed.
"""
import argparse
import ctypes
import ctypes.util
import math

RATE = 16000
BEAT = 0.5  # seconds
# Notes are semitones above middle C. Each bar has a bass note, a chord, and a melody of (beat, note).
SCORE: list[tuple[int, list[int], list[tuple[float, int]]]] = [
    (-12, [0, 4, 7], [(0, 16), (1.5, 19), (2, 16), (3, 14)]),
    (-15, [0, 4, 9], [(0, 12), (2, 9), (3, 12)]),
    (-19, [0, 5, 9], [(0, 12), (1.5, 14), (2, 16), (3, 21)]),
    (-17, [-1, 2, 7], [(0, 19), (2.5, 14)]),
    (-12, [0, 4, 7], [(0, 16), (1.5, 19), (2, 21), (3, 19)]),
    (-15, [0, 4, 9], [(0, 16), (2, 12), (3, 16)]),
    (-19, [0, 5, 9], [(0, 14), (1.5, 12), (2, 9)]),
    (-17, [-1, 2, 7], [(0, 7), (1.5, 11), (2, 14)]),
]


def strike(loop: list[float], beat: float, note: int, gain: float, decay: float) -> None:
    """Adds a note like a marimba's. What rings past the end goes round to the start, so the loop has no join."""
    step = 2 * math.pi * 261.63 * 2 ** (note / 12)
    first = round(beat * BEAT * RATE)
    for i in range(round(7 * decay * RATE)):
        time = i / RATE
        wave = math.sin(step * time) + 0.25 * math.sin(4 * step * time) * math.exp(-18 * time)
        loop[(first + i) % len(loop)] += gain * min(time / 0.008, 1) * math.exp(-time / decay) * wave


def tune() -> list[float]:
    loop = [0.0] * round(4 * len(SCORE) * BEAT * RATE)
    for bar, (bass, chord, melody) in enumerate(SCORE):
        strike(loop, 4 * bar, bass, 0.2, 0.7)
        for beat, note in zip([0.5, 1, 2.5, 3.5], chord + [chord[1]]):
            strike(loop, 4 * bar + beat, note, 0.1, 0.4)
        for beat, note in melody:
            strike(loop, 4 * bar + beat, note, 0.22, 0.35)
    return loop


def write_ogg(path: str, samples: list[float], quality: float = 0.3) -> None:
    write_mode, ogg_vorbis, set_quality = 0x20, 0x200060, 0x1300
    sndfile = ctypes.CDLL(ctypes.util.find_library("sndfile"))
    sndfile.sf_open.restype = ctypes.c_void_p
    info = (ctypes.c_int * 8)(0, 0, RATE, 1, ogg_vorbis)  # SF_INFO, whose count of frames takes the first two
    file = ctypes.c_void_p(sndfile.sf_open(path.encode(), write_mode, info))
    if not file:
        raise SystemExit(f"{path}: cannot be written")
    sndfile.sf_command(file, set_quality, ctypes.byref(ctypes.c_double(quality)), 8)
    sndfile.sf_write_float(file, (ctypes.c_float * len(samples))(*samples), ctypes.c_int64(len(samples)))
    sndfile.sf_close(file)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", help="the Ogg Vorbis file to write")
    write_ogg(parser.parse_args().output, tune())
