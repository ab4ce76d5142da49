"""Solves one turn of Sheepdog, for any worth of the pens that it may end with."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from dicepeer.bots.tables import Array
from dicepeer.games.sheepdog.bot import offers
from dicepeer.games.sheepdog.pen import FLOCK, Pen
from dicepeer.rules.dice import outcomes

_SMALLEST_FIRST = (
    Pen(white, black)
    for size in range(FLOCK + 1)
    for black in range(size + 1)
    for white, _ in outcomes(size - black)
)
PENS = {pen: row for row, pen in enumerate(_SMALLEST_FIRST)}
"""Each pen's row. The empty pen stands for a forfeit."""
_HANDS = {hand: rank for rank, hand in enumerate(sorted({p.hand for p in PENS if p.hand}), 1)}
RANKS = np.array([_HANDS[pen.hand] if pen.hand else 0 for pen in PENS])
"""By pen: the better its hand, the higher."""


@dataclass(frozen=True, slots=True)
class _Step:
    """A roll of so many loose dice."""

    pens: NDArray[np.intp]
    """By the pen and the penning: the pen that results."""
    loose: NDArray[np.intp]
    """By the penning: the dice that it leaves."""
    offered: NDArray[np.intp]
    """By the roll: the pennings that it allows, padded with the last, which is to stray."""
    chances: Array


@cache
def _step(loose: int) -> _Step:
    pennings = sorted({(dice, dog) for dog, sets, _ in offers(loose) for dice in sets})
    pens = [pen for pen in PENS if len(pen.white) + pen.black + loose <= FLOCK]
    width = 1 + max(len(sets) for _, sets, _ in offers(loose))
    offered = [[pennings.index((dice, dog)) for dice in sets] for dog, sets, _ in offers(loose)]
    return _Step(
        np.array([[PENS[pen.taking(*penning)] for penning in pennings] for pen in pens]),
        np.array([loose - len(dice) for dice, _ in pennings]),
        np.array([row + [len(pennings)] * (width - len(row)) for row in offered]),
        np.array([chance for *_, chance in offers(loose)]),
    )


def solve(stopping: Array, goal: int) -> Array:
    """Gives what rolling is worth by the loose dice and the pen, played to get most of one column.

    `stopping` has a row for each pen.
    """
    rolling = np.tile(stopping[0], (FLOCK + 1, len(PENS), 1))
    penned = np.tile(stopping, (FLOCK + 1, 1, 1))
    for loose in range(1, FLOCK + 1):
        step = _step(loose)
        count = len(step.pens)
        after = np.hstack([penned[step.loose, step.pens], rolling[loose - 1, :count, None]])
        picks = after[:, step.offered, goal].argmax(axis=2)
        chosen = step.offered[np.arange(len(step.offered)), picks]
        rolling[loose, :count] = step.chances @ after[np.arange(count)[:, None], chosen]
        better = rolling[loose, :, goal] > stopping[:, goal]
        penned[loose, better] = rolling[loose, better]
    return rolling
