"""Values the moves of a keep-or-bank turn in points: what it should bank, two rolls ahead."""

from collections import Counter
from functools import lru_cache
from typing import TypeAlias

from dicepeer.rules.dice import outcomes
from dicepeer.rules.press.scoring import DICE, Scoring, scoring_sets
from dicepeer.rules.press.turn import Decision, Keep, Move, Turn

ROLLS_AHEAD = 2
WINNING = 1000
"""Reaching the target is worth this much on top; points beyond it are worth nothing."""
NO_TARGET = 10**9

Gains: TypeAlias = tuple[tuple[int, int], ...]
"""For each number of dice that a roll lets a seat keep, the most that they score."""


@lru_cache(maxsize=64)
def chances(scoring: Scoring, dice: int) -> tuple[tuple[Gains, float], ...]:
    """Gives the rolls that do not bust, by what they offer."""
    ways_to: Counter[Gains] = Counter()
    for roll, ways in outcomes(dice):
        best: dict[int, int] = {}
        for kept, points in scoring_sets(scoring, roll):
            best[len(kept)] = max(best.get(len(kept), 0), points)
        ways_to[tuple(best.items())] += ways
    return tuple((gains, ways / 6**dice) for gains, ways in ways_to.items() if gains)


def _banking(held: int, needed: int) -> float:
    return needed + WINNING if held >= needed else held


@lru_cache(maxsize=20_000)
def _rolling(scoring: Scoring, held: int, dice: int, needed: int, rolls: int) -> float:
    return sum(
        chance * max(_after(scoring, held + gain, dice - n, needed, rolls - 1) for n, gain in gains)
        for gains, chance in chances(scoring, dice)
    )


def _after(scoring: Scoring, held: int, dice: int, needed: int, rolls: int) -> float:
    """Gives the better of banking and rolling on."""
    if not rolls or held >= needed:
        return _banking(held, needed)
    return max(held, _rolling(scoring, held, dice or DICE, needed, rolls))


def turn_values(turn: Turn, needed: int = NO_TARGET) -> list[tuple[Move, float]]:
    def value(move: Move) -> float:
        if isinstance(move, Keep):
            after = turn.after(move)
            return _after(turn.scoring, after.points, after.dice_left, needed, ROLLS_AHEAD)
        if move is Decision.BANK:
            return _banking(turn.points, needed)
        if turn.points >= needed:
            return 0  # nothing is left to gain
        return _rolling(turn.scoring, turn.points, turn.dice_left, needed, ROLLS_AHEAD)

    return [(move, value(move)) for move in turn.moves()]
