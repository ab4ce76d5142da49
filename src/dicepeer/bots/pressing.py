"""Solves a keep-or-bank turn for any reward, backward from the most points that are worth risking.

Points are counted in steps, of which all the usual scores are a whole number.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from dicepeer.bots.press import chances
from dicepeer.bots.tables import Array
from dicepeer.rules.press.scoring import DICE, Scoring
from dicepeer.rules.press.turn import Decision, Keep, Move, Turn

STEP = 50
LARGEST_GAIN = 400
"""In steps. An option can make a roll score any amount."""

Steps: TypeAlias = NDArray[np.int64]


def steps(points: int) -> int:
    return -(-points // STEP)


def rolling_values(
    scoring: Scoring, banking: Callable[[Steps], Array], bust: Array | float, limit: int
) -> Array:
    """Gives what rolling is worth, by the steps held, up to `limit`, and by the dice left less one.

    `banking` values any steps held, and a seat with more than `limit` banks. Any further axes of
    its result, and of `bust`, are other rewards that are solved at once.
    """
    odds, offers = _offers(scoring)
    banked = banking(np.arange(limit + 1 + offers.max() // DICE))
    best = np.repeat(banked - bust, DICE, axis=0)
    rolling = np.empty((limit + 1, DICE, *banked.shape[1:]))
    for held in range(limit, -1, -1):
        onward = best[held * DICE :]
        rolling[held] = odds @ onward[offers].max(axis=0)
        np.maximum(onward[:DICE], rolling[held], out=onward[:DICE])
    return rolling + bust


def move_worth(
    turn: Turn, move: Move, banking: Callable[[Turn], float], rolling: Callable[[Turn], float]
) -> float:
    if isinstance(move, Keep):
        kept = turn.after(move)
        return max(banking(kept), rolling(kept))
    return banking(turn) if move is Decision.BANK else rolling(turn)


@lru_cache(maxsize=8)
def _offers(scoring: Scoring) -> tuple[Array, Steps]:
    """Gives a column for each kind of roll that scores.

    It holds the roll's chance with each number of dice, and where each of its keeps leads in a list
    of (steps gained, dice left).
    """
    kinds = [(dice, *kind) for dice in range(1, DICE + 1) for kind in chances(scoring, dice)]
    odds, offers = np.zeros((DICE, len(kinds))), np.zeros((DICE, len(kinds)), np.int64)
    for column, (dice, gains, chance) in enumerate(kinds):
        odds[dice - 1, column] = chance
        leads = [min(steps(gain), LARGEST_GAIN) * DICE + (dice - n - 1) % DICE for n, gain in gains]
        offers[:, column] = np.resize(leads, DICE)
    return odds, offers
