"""A crowd of simple players, drawn at random, that both strategies also meet in training.

An equilibrium cannot be beaten, but it leaves many errors unpunished. Meeting these players some
of the time gives up a little safety, and takes much more from those who play by a rule of thumb.
"""

import numpy as np

from dicepeer.bots.cups import CUPS, KEEPS, PICKS
from dicepeer.games.poker_dice.betting import MOST_RAISES
from dicepeer.games.poker_dice.hands import PROMISE, PROSPECT, STRENGTH

COUNT = 200

_BEST_KEEPS = PICKS[np.arange(len(CUPS)), PROMISE[0, PICKS].argmax(axis=1)]
_ALL_FIVE = [KEEPS[dice] for dice in CUPS]


def _shares(random):
    """Each player stays in with cups above one strength, and bets or raises above others."""
    least = np.sort(random.uniform(-0.2, 0.9, (3, COUNT, 1, 1)), axis=0)
    least = least + random.normal(0, 0.1, (3, COUNT, 2, 1))
    whims = random.random((3, COUNT, 1, 1)) ** 4
    stays, bets, raises = (np.array([PROSPECT, STRENGTH]) > least) * (1 - whims) + whims / 2
    raises = np.where(random.random((COUNT, 1, 1)) < 0.5, bets, raises) * stays
    never = np.zeros_like(stays)
    by_bets = [[never, 1 - bets, bets]] + [[1 - stays, stays - raises, raises]] * MOST_RAISES
    return np.array([*by_bets, [1 - stays, stays, never]]).transpose(2, 3, 0, 4, 1)


_random = np.random.default_rng(0)
SHARES = _shares(_random)
"""By the player, the round, its bets, the cup and the move."""
KEPT = np.where(_random.random((COUNT, 1)) < 0.1, _ALL_FIVE, _BEST_KEEPS)
"""By the player and the cup. One in ten never rerolls."""
