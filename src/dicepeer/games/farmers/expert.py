"""Perfect Farmers, in chances to win."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from dicepeer.bots.endings import shares_of_the_win
from dicepeer.bots.expert import Expert, Measure, Work
from dicepeer.bots.tables import Array, tables
from dicepeer.bots.units import Unit
from dicepeer.games.farmers.rules import COWS, Move, Stand, State
from dicepeer.games.farmers.solver import GAINS, THROWS, Round, solve_round
from dicepeer.rules.dice import Faces, without
from dicepeer.rules.due import Choose, Over, Sight

_TAKES = GAINS * (1 - np.identity(len(GAINS), int))
"""From the herd, where an exact tie moves nothing. Seat 1's are below zero."""
_TAKE_CHANCES = {
    take: float(THROWS.afresh(THROWS.afresh(np.equal(_TAKES, take) * 1.0)))
    for take in np.unique(_TAKES).tolist()
    if take
}


@cache
def _sharing(first: int, second: int) -> float:
    """Gives seat 0's chance between rounds, up to the moment when the herd runs out."""
    if first + second == COWS:
        leads = tables("farmers")["leads"]
        return float(leads[first] if first < second else 1 - leads[second])
    moved = sum(chance * _taking(first, second, take) for take, chance in _TAKE_CHANCES.items())
    return moved / sum(_TAKE_CHANCES.values())


def _taking(first: int, second: int, take: int) -> float:
    cows = min(abs(take), COWS - first - second)
    return _sharing(first + cows, second) if take > 0 else _sharing(first, second + cows)


@cache
def _round(cows: int) -> Round:
    return solve_round(cows, tables("farmers")["leads"])


def _row(dice: Faces) -> int:
    return THROWS.rolls[tuple(sorted(dice))]


def _rolling(s: State, kept: Faces, left: int) -> float:
    """Gives the leader's chance, with this many rerolls to come after the roll."""
    plan, keep = _round(s.cows[s.leader]), THROWS.keeps[tuple(sorted(kept))]
    if s.seat == s.leader:
        return float(plan.leading[left][keep])
    return float(plan.answering[left][keep, _row(s.throws[s.leader].dice)])


def _standing(s: State) -> float:
    """Gives the leader's chance."""
    plan, lead = _round(s.cows[s.leader]), _row(s.throws[s.leader].dice)
    if s.seat == s.leader:
        return float(plan.answering[s.throw.rerolls][THROWS.keeps[()], lead])
    return float(plan.settled[_row(s.throw.dice), lead])


def _worth(s: State, move: Move) -> float:
    if isinstance(move, Stand):
        chance = _standing(s)
    else:
        chance = _rolling(s, without(s.throw.dice, move.faces), s.rerolls_left - 1)
    return chance if s.seat == s.leader else 1 - chance


def _in_the_first_phase(s: State) -> float:
    """Gives the chance of the leader, who is seat 0."""
    first, second = s.cows
    if s.seat == s.leader:
        return _sharing(first, second)
    takes = _TAKES[:, _row(s.throws[s.leader].dice)].tolist()
    by_answer: Array = np.array([_taking(first, second, take) for take in takes])
    return float(THROWS.afresh(by_answer))


def values(sight: Sight[State, None, Move], moves: Sequence[Move], _: Work) -> list[float]:
    return [_worth(sight.state, move) for move in moves]


def standings(sight: Sight[State, None, Move]) -> list[float]:
    s, position = sight.state, sight.position
    if isinstance(position, Over):
        return shares_of_the_win(position.places, s.playing)
    if isinstance(position, Choose):
        seat, chance = s.seat, max(_worth(s, move) for move in position.legal(s))
    elif s.herd:
        seat, chance = s.leader, _in_the_first_phase(s)
    else:
        seat, chance = s.leader, _rolling(s, s.throw.dice, s.rerolls_left)
    return [1 - chance, chance] if seat else [chance, 1 - chance]


EXPERT = Expert(Measure(Unit.CHANCE, exact=True), values, standings)
