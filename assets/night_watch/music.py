"""Two loops at one tempo, so that either can fade into the other. Notes are semitones above middle C."""
import math

from island_tune import BEAT, RATE, strike

Bar = tuple[int, list[int], list[tuple[float, int]]]  # a bass note, a chord, and a melody of (beat, note)

# F major, for the road.
DAY: list[Bar] = [
    (-19, [-3, 0, 5], [(0, 9), (1, 12), (1.5, 14), (2, 12), (3, 9)]),
    (-12, [-5, 0, 4], [(0, 7), (1.5, 9), (2, 7), (3, 4)]),
    (-22, [-3, 2, 5], [(0, 5), (1, 9), (1.5, 12), (2, 14), (3, 17)]),
    (-14, [-2, 2, 5], [(0, 14), (2, 10), (3, 14)]),
    (-19, [-3, 0, 5], [(0, 12), (1, 17), (1.5, 16), (2, 17), (3, 12)]),
    (-17, [-2, 2, 7], [(0, 14), (1.5, 12), (2, 10), (3, 7)]),
    (-12, [-5, 0, 4], [(0, 12), (1, 10), (2, 9), (3, 7)]),
    (-19, [-3, 0, 5], [(0, 5)]),
    (-14, [-2, 2, 5], [(0, 17), (1.5, 14), (3, 10)]),
    (-19, [-3, 0, 5], [(0, 12), (1.5, 9), (3, 5)]),
    (-17, [-2, 2, 7], [(0, 7), (1, 10), (2, 14), (3, 17)]),
    (-12, [-5, 0, 4], [(0, 16), (2, 12), (3, 7), (3.5, 10)]),
]
# D minor, for the walls.
NIGHT: list[Bar] = [
    (-22, [-3, 2, 5], [(0, 14), (3, 9)]),
    (-22, [-3, 2, 5], [(0, 17), (1.5, 16), (2, 14)]),
    (-26, [-2, 2, 5], [(0, 10), (3, 14)]),
    (-27, [-3, 1, 4], [(0, 13), (2, 9)]),
    (-22, [-3, 2, 5], [(0, 14), (1.5, 17), (3, 21)]),
    (-24, [-5, 0, 4], [(0, 19), (1.5, 16), (3, 12)]),
    (-26, [-2, 2, 5], [(0, 17), (1.5, 14), (3, 10)]),
    (-27, [-3, 1, 4], [(0, 16), (1, 13), (2, 9)]),
    (-17, [-2, 2, 7], [(0, 10), (2, 14), (3, 19)]),
    (-22, [-3, 2, 5], [(0, 17), (2, 14)]),
    (-26, [-2, 2, 5], [(0, 14), (1, 17), (2, 22)]),
    (-27, [-3, 1, 4], [(0, 21), (2, 16), (3, 13)]),
]


def _silence(score: list[Bar]) -> list[float]:
    return [0.0] * round(4 * len(score) * BEAT * RATE)


def _drum(loop: list[float], beat: float, gain: float) -> None:
    first = round(beat * BEAT * RATE)
    for i in range(RATE // 4):
        time = i / RATE
        phase = 2 * math.pi * (60 * time + 3 * (1 - math.exp(-30 * time)))  # its pitch falls to 60 Hz
        loop[(first + i) % len(loop)] += gain * math.sin(phase) * (1 - 4 * time) ** 3


def day() -> list[float]:
    loop = _silence(DAY)
    for bar, (bass, chord, melody) in enumerate(DAY):
        strike(loop, 4 * bar, bass, 0.2, 0.3)
        strike(loop, 4 * bar + 2, bass + 7, 0.2, 0.3)
        for beat, note in zip((0.5, 1, 1.5, 2.5, 3, 3.5), chord + chord):
            strike(loop, 4 * bar + beat, note, 0.09, 0.16)
        for beat, note in melody:
            strike(loop, 4 * bar + beat, note, 0.22, 0.3)
    return loop


def night() -> list[float]:
    loop = _silence(NIGHT)
    for bar, (bass, chord, melody) in enumerate(NIGHT):
        for beat in (0, 1.5, 3):
            _drum(loop, 4 * bar + beat, 0.26)
            strike(loop, 4 * bar + beat, bass + 12, 0.15, 0.25)
        for half_beat, voice in enumerate((0, 1, 2, 0, 1, 2, 1, 2)):
            strike(loop, 4 * bar + half_beat / 2, chord[voice], 0.08, 0.11)
        for beat, note in melody:
            strike(loop, 4 * bar + beat, note, 0.17, 0.5)
    return loop
