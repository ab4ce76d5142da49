"""Synthesises `resources/sounds/`: knocks of wood and bone, and a few soft bars of a marimba."""

import wave

import numpy as np

from dicepeer.files import bundled
from dicepeer.gui.speaker import RATE


def struck(partials, seconds):
    """Each partial is a pitch, a loudness, and the seconds in which it falls to a third."""
    time = np.arange(int(seconds * RATE)) / RATE
    ring = sum(
        loud * np.sin(2 * np.pi * pitch * time) * np.exp(-time / fall)
        for pitch, loud, fall in partials
    )
    return ring * np.minimum(1, time / 0.0015) * np.minimum(1, (seconds - time) / 0.02)


def knock(pitch):
    return struck([(pitch, 1, 0.014), (pitch * 2.3, 0.5, 0.007), (140, 0.5, 0.02)], 0.12)


def bar(semitones):
    pitch = 523.25 * 2 ** (semitones / 12)
    return struck([(pitch, 1, 0.16), (pitch * 4, 0.1, 0.04)], 0.7)


def in_turn(*strokes):
    """Each is a time, a loudness and a sound."""
    whole = np.zeros(max(int(at * RATE) + len(sound) for at, _, sound in strokes))
    for at, loud, sound in strokes:
        whole[int(at * RATE) :][: len(sound)] += loud * sound
    return whole


def tumbling_dice():
    """Three dice, each of whose bounces is shorter and softer than the last."""
    random = np.random.default_rng(6)
    return in_turn(
        *(
            (start + 0.5 * (1 - 0.68**n), 0.72**n, knock(random.uniform(1100, 1900)))
            for start in (0, 0.035, 0.08)
            for n in range(7)
        )
    )


def drum_roll():
    return [(n * 0.04, 0.2 + n / 16, knock(300)) for n in range(9)]


def boom():
    return struck([(58, 1, 0.22), (87, 0.7, 0.15), (131, 0.5, 0.08), (340, 0.3, 0.03)], 0.8)


def tune(*notes, pace=0.09):
    return in_turn(*((n * pace, 1, bar(note)) for n, note in enumerate(notes)))


SOUNDS = {
    "roll": (0.22, tumbling_dice()),
    "tap": (0.08, knock(900)),
    "move": (0.16, knock(480)),
    "refused": (0.12, in_turn((0, 1, knock(230)), (0.09, 0.8, knock(200)))),
    "good": (0.10, tune(4, 9, pace=0.07)),
    "bad": (0.10, tune(-8, -12, pace=0.12)),
    "chat": (0.08, tune(12)),
    "turn": (0.12, tune(0, 7, pace=0.13)),
    "won": (0.18, tune(0, 4, 7, 12)),
    "showdown": (0.16, in_turn(*drum_roll(), (0.4, 1, tune(0, 7, 12, pace=0.05)))),
    "bluff": (0.16, in_turn(*drum_roll(), (0.5, 1, tune(1, 0, -1, -8, pace=0.12)))),
    "sunk": (0.24, in_turn((0, 2, boom()), (0.3, 0.6, tune(-5, -9, -12, -17, pace=0.14)))),
    "holed": (0.16, in_turn((0.75, 1, knock(700)), (0.82, 0.7, knock(520)), (0.9, 1, tune(7, 16)))),
    "jackpot": (0.16, tune(0, 4, 7, 12, 16, 19, 24, pace=0.05)),
    "promotion": (0.18, in_turn((0.3, 1, tune(0, 0, 7, 12, 16, pace=0.11)))),
    "over": (0.12, tune(2, -1, -5, pace=0.16)),
}
"""Each with its peak, as a share of the loudest possible."""

for name, (peak, samples) in SOUNDS.items():
    with wave.open(str(bundled(f"resources/sounds/{name}.wav")), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes((samples / abs(samples).max() * peak * 2**15).astype("<i2").tobytes())
