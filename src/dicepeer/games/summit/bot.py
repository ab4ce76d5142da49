"""Values Summit moves in columns: what the turn should bank, if it goes on for as long as it pays.

A claimed column is worth 1. Part of one is worth less than its share, since only three count.
"""

from functools import cache
from random import Random

from dicepeer.bots.judge import Judge
from dicepeer.games.summit.mountain import HEIGHTS, ROLLS, TO_WIN, Climb, busts, rolls
from dicepeer.games.summit.rules import Advance, Decision, Move, State
from dicepeer.rules.due import Sight

CURVE = 1.4
"""How much more a step counts near the top than near the foot."""

CLAIM = 0.1
"""The part of a column's worth that comes only with its last cell."""

SPARE = 0.2
"""A runner that has yet to be placed."""

WINNING = 10
LONGEST_RUN = 8


def _worth(column: int, cell: int) -> float:
    share = cell / HEIGHTS[column]
    return 1 if share == 1 else (1 - CLAIM) * float(share**CURVE)


@cache
def _stride(live: frozenset[int]) -> float:
    """Gives the share of a column that a roll climbs on average, if it does not bust."""
    climbed = sum(
        ways * max(sum(1 / HEIGHTS[column] for column in pair if column in live) for pair in pairs)
        for pairs, ways in rolls()
    )
    return climbed / max(1, ROLLS - busts(live))


def _held(climb: Climb) -> float:
    return sum(_worth(c, climb.runners[c]) - _worth(c, climb.markers[c]) for c in climb.running)


def _stopping(climb: Climb, needed: int) -> float:
    return _held(climb) + WINNING * (len(climb.topped) >= needed)


def _rolling(climb: Climb) -> float:
    live, held = climb.live, _held(climb)
    safe = 1 - busts(live) / ROLLS
    if climb.spare:
        return safe * (held + SPARE * (1 + climb.spare))
    return max(safe**n * (held + n * _stride(live)) for n in range(1, LONGEST_RUN))


def values(sight: Sight[State, None, Move], _: Random) -> list[tuple[Move, float]]:
    s = sight.state
    climb, needed = s.climb, TO_WIN - len(s.claimed[s.seat])

    def value(move: Move) -> float:
        if isinstance(move, Advance):
            after = climb.after(move.columns)
            return max(_stopping(after, needed), _rolling(after))
        return _stopping(climb, needed) if move is Decision.STOP else _rolling(climb)

    return [(move, value(move)) for move in sight.legal()]


JUDGE = Judge(values, blur=0.1)
