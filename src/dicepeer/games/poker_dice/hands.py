"""How the cups of Poker Dice compare, as arrays in the order of `dicepeer.bots.cups`."""

import numpy as np

from dicepeer.bots.cups import CUPS, LANDINGS, PICKS
from dicepeer.games.poker_dice.bot import strength
from dicepeer.rules.dice import Faces
from dicepeer.rules.hands import Rank, groups_of, hand_of


def _without_kickers(dice: Faces) -> tuple[Rank, Faces]:
    sets = tuple(face for count, face in groups_of(dice) if count > 1)
    return hand_of(dice).rank, sets or (max(dice),)


_HANDS = sorted(map(hand_of, CUPS))
RANKS = np.array([_HANDS.index(hand_of(dice)) for dice in CUPS])
"""The higher cup wins a showdown."""
BEATS = 0.5 + 0.5 * np.sign(RANKS[:, None] - RANKS)
"""The share that the row's cup takes from the column's, at a showdown."""

_KINDS = sorted({*map(_without_kickers, CUPS)})
KINDS = np.array([_KINDS.index(_without_kickers(dice)) for dice in CUPS])
"""Numbers the cups so that those which differ only in their kickers are alike."""

STRENGTH = np.array([strength(dice) for dice in CUPS])
"""How often each cup beats one rival who has rerolled."""
PROMISE = np.array([LANDINGS @ STRENGTH**rivals for rivals in (1, 2, 3)])
"""By one, two or three rivals, and what is kept: the chance of beating them all."""
PROSPECT = PROMISE[0, PICKS].max(axis=1)
"""The strength that each cup can expect from its best reroll."""
