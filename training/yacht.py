"""Solves every Yacht card that can arise, from the full ones back to the empty one."""

from functools import cache

import numpy as np

from dicepeer.games.yacht.card import BONUS, BONUS_AT, UPPER, Box
from dicepeer.games.yacht.rules import DICE
from dicepeer.games.yacht.solver import FULL, GRAIN, REROLLS, card_of, keep_values


@cache
def upper_totals(faces):
    """Those that the boxes of these faces can add up to."""
    if not faces:
        return [0]
    sums = {total + faces[0] * n for total in upper_totals(faces[1:]) for n in range(DICE + 1)}
    return sorted({min(total, BONUS_AT) for total in sums})


def build():
    ahead = np.zeros((2, FULL + 1, BONUS_AT + 1))
    rises = np.zeros(ahead.shape, np.int32)
    ahead[:, FULL, BONUS_AT], rises[:, FULL, BONUS_AT] = BONUS, BONUS / GRAIN
    for filled in reversed(range(FULL)):
        plain = card_of(0, filled)
        uppers = upper_totals(tuple(f for f, box in enumerate(UPPER, 1) if plain[box] is not None))
        for fifty in (0,) if plain[Box.YACHT] is None else (0, 1):
            first_roll = keep_values(card_of(fifty, filled), uppers, ahead)[0][REROLLS.keeps[()]]
            grains = np.round(first_roll / GRAIN)
            ahead[fifty, filled, uppers] = grains * GRAIN
            rises[fifty, filled, uppers] = np.diff(grains, prepend=0)
    return {"rises": rises}
