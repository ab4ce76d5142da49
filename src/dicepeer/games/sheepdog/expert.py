"""Values Sheepdog moves by the chance to win, solving each turn for the pens that it must beat."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from dicepeer.bots.endings import shares_of_the_win
from dicepeer.bots.expert import Expert, Measure, Work
from dicepeer.bots.leads import lead_chances
from dicepeer.bots.tables import Array, tables
from dicepeer.bots.units import Unit
from dicepeer.games.sheepdog.pen import Pen
from dicepeer.games.sheepdog.rules import Decision, Move, Penning, State, Turn
from dicepeer.games.sheepdog.solver import PENS, RANKS, solve
from dicepeer.rules.due import Choose, Over, Sight
from dicepeer.rules.seats import seats_from


def _round_points(s: State, later: list[int]) -> Array:
    """Gives what each seat expects of this round, by the mover's pen.

    Later seats chase each hand.
    """
    beaten, forfeits = tables("sheepdog")["beaten"], tables("sheepdog")["forfeits"]
    ranks = {e.seat: np.full(len(PENS), RANKS[PENS[e.pen]]) for e in s.ended if e.seat in s.playing}
    ranks[s.seat] = RANKS
    points, seats = np.zeros((len(PENS), len(s.scores))), len(s.playing)
    for turn, (seat, rank) in enumerate(ranks.items()):
        above = sum(
            other >= rank if its_turn < turn else other > rank
            for its_turn, other in enumerate(ranks.values())
        )
        points[:, seat] = (rank > 0) * (seats - above - len(later) * beaten[rank])
    penning = 1 - forfeits[np.max([*ranks.values()], axis=0)]
    behind = sum((rank > 0) * np.maximum(0, penning - beaten[rank]) for rank in ranks.values())
    points[:, later] = (penning * (seats - penning * (len(later) - 1) / 2) - behind)[:, None]
    return points


def _later_rounds(s: State) -> Array:
    """Gives the points that each seat expects of the later rounds.

    It pays to go after a rival, and so to know what there is to beat.
    """
    points, order = np.zeros(len(s.scores)), seats_from(s.first, s.playing)
    for shift in range(1, s.rounds - s.round + 1):
        points[[*order]] += (np.arange(len(order)) - shift) % len(order)
    return np.asarray(points * tables("sheepdog")["edge"] / (len(order) - 1))


@lru_cache(maxsize=16)
def _solved(s: State) -> tuple[Array, Array]:
    """Gives each seat's chance if the mover stops and if it rolls.

    The first is by its pen, and the second by its loose dice too.
    """
    later, seats = [seat for seat in s.yet_to_play if seat != s.seat], len(s.playing)
    totals = s.scores + _round_points(s, later) + _later_rounds(s)
    # Two places drawn from n differ with a variance of n(n + 1)/6.
    variance = seats * (seats + 1) / 6 * (s.rounds - s.round + len(later) / seats)
    stopping = lead_chances(totals, variance, s.playing)
    return stopping, solve(stopping, s.seat)


def _after(s: State, move: Move) -> Array:
    turn, (stopping, rolling) = s.turn, _solved(replace(s, turn=Turn(Pen())))
    pen = PENS[turn.pen]
    if not isinstance(move, Penning):
        return np.asarray(stopping[pen] if move is Decision.STOP else rolling[turn.loose, pen])
    if not move.faces:
        return np.asarray(rolling[turn.loose - 1, pen])
    pen = PENS[turn.pen.taking(move.faces, turn.dog)]
    either = stopping[pen], rolling[turn.loose - len(move.faces), pen]
    return np.asarray(max(either, key=lambda chances: chances[s.seat]))


def values(sight: Sight[State, None, Move], moves: Sequence[Move], _: Work) -> list[float]:
    return [_after(sight.state, move)[sight.state.seat] for move in moves]


def standings(sight: Sight[State, None, Move]) -> list[float]:
    s, position = sight.state, sight.position
    if isinstance(position, Over):
        return shares_of_the_win(position.places, s.playing)
    moves = position.legal(s) if isinstance(position, Choose) else [Decision.ROLL]
    return [*max((_after(s, move) for move in moves), key=lambda chances: chances[s.seat])]


EXPERT = Expert(Measure(Unit.CHANCE), values, standings)
