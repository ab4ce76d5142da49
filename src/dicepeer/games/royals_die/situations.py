"""The situations that the Royal's Die strategy tells apart, numbered for its trainer and player.

A *rung* numbers a hand on the ladder, and the *floor* is the lowest that may be called. It is 0
for a round's first call, which counts as following a reroll of all five dice. A seat's *place* is
how far it sits after the holder, so the last place is the seat that passed the cup on. A *landing*
is what the holder kept, together with the cup that it then holds. A *draw* joins the landings of
one keep that reach the same rung.
"""

from collections.abc import Sequence

import numpy as np

from dicepeer.bots.cups import CHOICES, CUPS, LANDINGS
from dicepeer.bots.tables import Array
from dicepeer.games.royals_die.bot import RUNG
from dicepeer.games.royals_die.hands import LADDER, best_hand
from dicepeer.games.royals_die.rules import Call
from dicepeer.rules.cups import DICE

RUNGS = len(LADDER)

HELD = np.array([RUNG[best_hand(dice)] for dice in CUPS])
"""The rung of each cup."""
TRUE = HELD[:, None] >= np.arange(RUNGS)
"""By the cup and the call."""
LOWEST = np.where(LANDINGS > 0, HELD, RUNGS).min(axis=1)[CHOICES].min(axis=2)
HIGHEST = np.where(LANDINGS > 0, HELD, 0).max(axis=1)[CHOICES].max(axis=2)
"""By the number of dice rerolled, and the cup: the range of rungs that it can come to."""

_CHANCES = LANDINGS @ (HELD[:, None] == np.arange(RUNGS))
DRAW_KEEP, DRAW_RUNG = np.nonzero(_CHANCES)
DRAW_CHANCE = _CHANCES[DRAW_KEEP, DRAW_RUNG]
"""The chance of each draw, given its keep."""
DRAWS = (_CHANCES > 0).cumsum().reshape(_CHANCES.shape) - 1
"""By what was kept and the rung held: the number of the draw."""
FIRST_DRAWS = np.searchsorted(DRAW_KEEP, np.arange(len(LANDINGS)))
"""By what was kept: the number of its first draw."""

LANDING_KEEP, LANDING_CUP = np.nonzero(LANDINGS)
LANDING_CHANCE = LANDINGS[LANDING_KEEP, LANDING_CUP]
LANDING_DRAW = DRAWS[LANDING_KEEP, HELD[LANDING_CUP]]


def draw_cups() -> Array:
    """Gives the chance of each draw and cup, given the draw's keep."""
    return np.asarray(LANDINGS[DRAW_KEEP] * (DRAW_RUNG[:, None] == HELD))


def floor_after(calls: Sequence[Call]) -> int:
    return RUNG[calls[-1].hand] + 1 if calls else 0


def count_of(rerolled: int | None) -> int:
    """Gives the number of dice that a holder rolled before its call."""
    return DICE if rerolled is None else rerolled


def last_call(calls: Sequence[Call]) -> tuple[int, int, int]:
    """Gives its floor, the number of dice rolled before it, and its rung."""
    return floor_after(calls[:-1]), count_of(calls[-1].rerolled), RUNG[calls[-1].hand]
