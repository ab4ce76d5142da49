"""Values a move in squares: the lead that is left once the next roll has been played well."""

from math import comb
from random import Random

from dicepeer.bots.judge import Judge
from dicepeer.games.ur.path import HOME, ROSETTES, Pieces, moved, origins
from dicepeer.games.ur.rules import Move, State
from dicepeer.rules.due import Sight

CHANCES = tuple(comb(4, roll) / 16 for roll in range(5))

WORTH = (0, 1, 2, 3.2, 4.8, 4.6, 5.5, 6.5, 11, 8.5, 9.5, 10.7, 12, 15, 15.5, 17.5)
"""A piece on each square. The refuge and the far side of the shared lane are worth extra."""

TO_ROLL = 1.3
"""Having the next roll."""


def _lead(own: Pieces, other: Pieces, rolls: int) -> float:
    """Gives the lead of the seat that is about to roll, looking this many rolls ahead."""
    if not rolls or other[0] == HOME:
        return sum(WORTH[at] for at in own) - sum(WORTH[at] for at in other) + TO_ROLL
    return sum(chance * _best(own, other, roll, rolls - 1) for roll, chance in enumerate(CHANCES))


def _best(own: Pieces, other: Pieces, roll: int, rolls: int) -> float:
    leads = [_after(own, other, at, at + roll, rolls) for at in origins(own, other, roll)]
    return max(leads) if leads else -_lead(other, own, rolls)


def _after(own: Pieces, other: Pieces, origin: int, to: int, rolls: int) -> float:
    own, other = moved(own, other, origin, to)
    return _lead(own, other, rolls) if to in ROSETTES else -_lead(other, own, rolls)


def values(sight: Sight[State, None, Move], _: Random) -> list[tuple[Move, float]]:
    s = sight.state
    return [(m, _after(s.own, s.other, m.origin, m.origin + s.roll, 1)) for m in sight.legal()]


JUDGE = Judge(values, blur=3)
