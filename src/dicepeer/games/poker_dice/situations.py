"""The situations that Poker Dice's strategy for any table tells apart, and their numbers.

Each function takes one situation from the expert, or arrays of them from the trainer. `room` is
the antes that could still be bet between the seat and a rival, once both have called.
"""

from math import prod
from typing import Any, TypeAlias

import numpy as np

from dicepeer.bots.cups import CUPS, KEEPS, best_rerolls
from dicepeer.games.poker_dice.betting import MOST_RAISES
from dicepeer.games.poker_dice.hands import PROMISE, PROSPECT, STRENGTH
from dicepeer.rules.cups import DICE

Each: TypeAlias = Any
"""A number, or an array with one for each game."""

_ODDS = np.array([1.5, 2.5, 4, 6, 9, 14, 25])
"""The steps of the pot, as a multiple of the price of a call, or else of a bet."""
_ROOM = np.array([0, 3])
_PROSPECTS = np.digitize(PROSPECT, [*np.arange(0.32, 0.65, 0.025), 0.68, 0.73, 0.8, 0.87, 0.93])
_STRENGTHS = np.digitize(STRENGTH, [*np.arange(0.1, 0.86, 0.0575), 0.89, 0.92, 0.95, 0.97, 0.99])

# The first four axes are the same in each round: bets, room, odds and the seat's own dice.
FIRST = (MOST_RAISES + 2, 3, len(_ODDS) + 1, int(_PROSPECTS.max()) + 1, 5, 3)
SECOND = (MOST_RAISES + 2, 2, len(_ODDS) + 1, int(_STRENGTHS.max()) + 1, 4, 2, 4, 4)
REROLL = (len(CUPS), len(PROMISE), 3, 2, 2)
_SECOND_BEGINS = prod(FIRST)
_REROLL_BEGINS = _SECOND_BEGINS + prod(SECOND)


def _offered(promise: Each) -> Each:
    best = best_rerolls(promise)[1:]
    two_best = np.take_along_axis(best, (-promise[best]).argsort(axis=0)[:2], axis=0)
    return np.column_stack([*two_best, [KEEPS[dice] for dice in CUPS]])


OFFERED_KEEPS = np.array([_offered(promise) for promise in PROMISE])
"""By the `field` and the cup: the best keeps for two sizes of reroll, and then all five dice."""


def field(rivals: Each) -> Each:
    """Numbers one, two, and three or more rivals."""
    return np.minimum(rivals, len(PROMISE)) - 1


def first_round(bets: Each, room: Each, odds: Each, cup: Each, rivals: Each, behind: Each) -> Each:
    """Numbers a situation of the first round of bets.

    `behind` counts the seats that are still to act after this one.
    """
    own = bets, _ROOM.searchsorted(room), _ODDS.searchsorted(odds), _PROSPECTS[cup]
    return np.ravel_multi_index((*own, rivals - 1, behind), FIRST, mode="clip")


def second_round(
    bets: Each,
    room: Each,
    odds: Each,
    cup: Each,
    rivals: Each,
    behind: Each,
    rerolled: Each,
    threat: Each,
    standing_pat: Each,
) -> Each:
    """Numbers a situation of the second round of bets.

    `threat` is the dice that the last bettor rerolled or, before a bet, the fewest that any rival
    did. `standing_pat` counts the rivals that rerolled none.
    """
    own = bets, _ROOM.searchsorted(room), _ODDS.searchsorted(odds), _STRENGTHS[cup]
    others = np.where(standing_pat > (threat == 0), len(PROMISE), field(rivals))
    place = (*own, others, behind, rerolled, threat)
    return _SECOND_BEGINS + np.ravel_multi_index(place, SECOND, mode="clip")


def reroll(cup: Each, rivals: Each, threat: Each, bets: Each, room: Each) -> Each:
    """Numbers a situation of the reroll.

    `threat` is the fewest dice that a rival has rerolled so far, and `bets` are the hand's.
    """
    place = cup, field(rivals), threat, bets, _ROOM.searchsorted(room)
    return _REROLL_BEGINS + np.ravel_multi_index(place, REROLL, mode="clip")


NO_THREAT = DICE
"""Stands for the fewest dice that a rival has rerolled, before any has."""
