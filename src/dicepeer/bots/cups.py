"""Every cup of five dice and every part of one, numbered, so that a belief is an array."""

import numpy as np

from dicepeer.bots.rerolls import Rerolls
from dicepeer.bots.tables import Array
from dicepeer.rules.cups import DICE
from dicepeer.rules.dice import Faces, selections, without

_REROLLS = Rerolls(DICE)
CUP = _REROLLS.rolls
CUPS = tuple(CUP)
KEEPS = {kept: number for number, kept in enumerate((*_REROLLS.keeps, *CUPS))}


def _choices(count: int) -> list[list[int]]:
    """Lists each cup's keeps for rerolling this many dice.

    Each row is padded with repeats, to the most that a cup can have.
    """
    rows = ([KEEPS[k] for k in selections(dice) if len(k) == DICE - count] for dice in CUPS)
    return [(row * 10)[:10] for row in rows]


LANDINGS = np.vstack([_REROLLS.keeping(np.eye(len(CUPS))), np.eye(len(CUPS))])
"""By what is kept: the chance of each cup once the rest are rolled."""
CHOICES = np.array([_choices(count) for count in range(DICE + 1)])
"""By the number of dice rerolled, and the cup: what may be kept."""

_PICKS = [[KEEPS[without(dice, picked)] for picked in selections(dice)] for dice in CUPS]
PICKS = np.array([np.resize(row, 2**DICE) for row in _PICKS])
"""By the cup and the reroll, in the order that the rules list them: what is kept."""
OFFERED = np.arange(2**DICE) < np.array([[len(row)] for row in _PICKS])
"""Marks the places of `PICKS` that are not padding."""
COUNTS = np.array([DICE - len(kept) for kept in KEEPS])
"""By what is kept: the number of dice rerolled."""


def rolled(kept: Faces) -> Array:
    """Gives the chance of each cup.

    With five dice kept, it is the belief of one who has seen them.
    """
    return np.asarray(LANDINGS[KEEPS[tuple(sorted(kept))]])


def best_rerolls(worth: Array) -> Array:
    """Finds the best keep's number, by the number rerolled and the cup, from each keep's worth."""
    return np.take_along_axis(CHOICES, worth[CHOICES].argmax(axis=2)[..., None], axis=2)[..., 0]
