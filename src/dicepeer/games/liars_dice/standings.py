"""Each seat's chance to win, from the dice that the seats have left."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from dicepeer.bots.chances import normalised
from dicepeer.bots.tables import Array, tables
from dicepeer.games.liars_dice import ABOUT
from dicepeer.games.liars_dice.bids import matching
from dicepeer.rules.dice import D6, Faces
from dicepeer.rules.seats import Seat
from dicepeer.rules.tuples import with_item

POWER = 2.0
"""A seat's chance grows as about this power of its dice."""


def by_dice(dice: Sequence[int]) -> Array:
    return normalised(np.array(dice) ** POWER)


@lru_cache(maxsize=64)
def after_a_loss(dice: tuple[int, ...]) -> Array:
    """Gives the chances once each seat has lost a die, with a row for each loser."""
    return np.array([by_dice(with_item(dice, s, max(0, n - 1))) for s, n in enumerate(dice)])


def strength(cup: Faces) -> int:
    """Counts the most dice that a cup has for one face, and its 1s once more."""
    return max(matching(face, cup) for face in D6.faces) + cup.count(1)


def with_cup(dice: tuple[int, ...], seat: Seat, cup: Faces) -> Array:
    """Gives each seat's chance, given one seat's cup.

    A good cup makes its seat less likely to lose the round. The luck of the cups averages 0.
    """
    living = [each for each, count in enumerate(dice) if count]
    rivals = [each for each in living if each != seat]
    risk = tables(ABOUT.id)["risks"][int(len(living) > 2), len(cup), strength(cup)]
    lost = after_a_loss(dice)
    chances = by_dice(dice) + (risk - 1) / len(living) * (lost[seat] - lost[rivals].mean(axis=0))
    return normalised(chances.clip(0))
