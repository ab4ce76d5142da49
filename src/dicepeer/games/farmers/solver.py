"""Solves a round of Farmers' second phase. A value is the chance that its leader wins the game."""

from typing import NamedTuple

import numpy as np

from dicepeer.bots.rerolls import Rerolls
from dicepeer.bots.tables import Array
from dicepeer.games.farmers.hands import DICE, Kind, hand_of
from dicepeer.games.farmers.rules import COWS, REROLLS

THROWS = Rerolls(DICE)
_HANDS = [hand_of(roll) for roll in THROWS.rolls]
_BEAST = np.array([[hand.sort is Kind.BEAST] for hand in _HANDS])

GAINS = np.array([[-a.cows if a > lead else lead.cows for lead in _HANDS] for a in _HANDS])
"""The leader's cows from a round of the second phase, by the answer and the lead."""


class Round(NamedTuple):
    settled: Array
    """By the answer and the lead."""
    answering: list[Array]
    """By the rerolls owed after the roll that is due, the dice kept, and the lead."""
    leading: list[Array]
    """By the rerolls left after the roll that is due, and the dice kept."""


def solve_round(cows: int, leads: Array) -> Round:
    """Solves a round for a leader with these cows.

    `leads` is the next leader's chance, by the cows it has.
    """
    settled = 1 - leads[np.clip(COWS - cows - GAINS, 0, COWS)]
    answering = [THROWS.keeping(settled)]
    for _ in range(REROLLS):
        again = -THROWS.rerolling(-answering[-1])
        answering.append(THROWS.keeping(np.where(_BEAST, np.minimum(settled, again), again)))
    standing = [owing[THROWS.keeps[()]] for owing in reversed(answering)]
    leading = [THROWS.keeping(standing[0])]
    for stood in standing[1:]:
        leading.append(THROWS.keeping(np.maximum(stood, THROWS.rerolling(leading[-1]))))
    return Round(settled, answering, leading)
