"""Lays the strategy out as `dicepeer.games.royals_die.strategy` reads it, in under 2 MB.

Weights are rounded so that they compress. Every game comes down to three seats and then two, so
those are rounded least.
"""

import numpy as np

from dicepeer.bots.cups import LANDINGS
from dicepeer.bots.strategies import ALWAYS
from dicepeer.games.royals_die.situations import DRAW_CHANCE, DRAW_KEEP, DRAW_RUNG
from training.cfr.stored import packed
from training.royals_die.floor import spread_by_draw, summed_by_keep

GRAINS = {2: 7, 3: 15, 4: 43, 5: 43, 6: 43}
"""By the number of seats: the weight of the last place's challenge is a multiple of this."""
UPWARDS = 0.8
"""It is mostly rounded up, since a call that is doubted too little invites every bluff."""
RATIOS = {2: 1.1, 3: 1.1, 4: 2, 5: 2, 6: 2}
"""By the number of seats: the ratio between one weight that a call can have and the next."""


def _by_rung(floor, weights):
    return np.pad(weights, [(0, 0)] * (weights.ndim - 1) + [(floor.floor, 0)]).astype(np.uint8)


def _with_lies_alike(floor):
    """Gives all the draws of a keep that must lie the same calls, as often as before in all."""
    failed = (floor.floor > DRAW_RUNG) * DRAW_CHANCE
    lies = summed_by_keep(floor.calls * failed) / (summed_by_keep(failed) + 1e-12)
    return np.where(failed > 0, spread_by_draw(lies), floor.calls)


def _calls(floor, counts, seats):
    used = np.isin(DRAW_KEEP, floor.keeps[counts.T > 0])
    weights = packed((_with_lies_alike(floor) if seats > 2 else floor.calls).T[used], least=0.015)
    steps = np.rint(np.log(np.maximum(weights, 1) / ALWAYS) / np.log(RATIOS[seats]))
    return _by_rung(floor, np.where(weights, np.rint(ALWAYS * RATIOS[seats] ** steps), 0))


def _suspicions(floor, seats):
    expected, grain = np.isin(np.arange(len(LANDINGS)), floor.keeps), GRAINS[seats]
    weights = grain * np.floor(floor.suspicions[1] * expected * ALWAYS / grain + UPWARDS)
    return _by_rung(floor, np.minimum(weights, ALWAYS).T)


def _doubts(floor):
    return _by_rung(floor, np.rint(floor.doubts[1] * ALWAYS).transpose(2, 0, 1))


def tables(floors, losers):
    """`losers` is the chance of losing the round, by the place, the floor and the cup."""
    seats, counts = len(losers), [packed(floor.counts.T, least=0.1) for floor in floors]
    return {
        "counts": np.array(counts),
        "keeps": np.array([floor.keeps for floor in floors], np.uint16),
        "calls": np.vstack([_calls(f, c, seats) for f, c in zip(floors, counts, strict=True)]),
        "doubts": np.array([_doubts(floor) for floor in floors]),
        "suspicions": np.array([_suspicions(floor, seats) for floor in floors]),
        "losers": np.rint(ALWAYS * losers.transpose(1, 2, 0)).astype(np.uint8),
    }
