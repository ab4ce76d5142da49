"""Values a placing by the chance to win, over many ways that the rest of the round might go."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from dicepeer.bots.endings import shares_of_the_win
from dicepeer.bots.expert import Expert, Measure, Work
from dicepeer.bots.leads import lead_chances
from dicepeer.bots.rollouts import roll_out
from dicepeer.bots.tables import Array, tables
from dicepeer.bots.units import Unit
from dicepeer.games.venues import playout
from dicepeer.games.venues.rules import DICE, ROUNDS, Place, State, placed, places
from dicepeer.rules.due import Choose, Over, Sight

FUTURES = 2000


def unsettled(s: State) -> float:
    """Gives the share of the seats' own dice that are still to be placed."""
    return sum(s.unplaced[seat].own for seat in s.playing) / DICE / len(s.playing)


def holdings(s: State) -> Array:
    """Gives what each seat would take now, what of that is at risk, and what it may yet take."""
    rows = [[0.0, 0, 0, 0, left.own, left.neutral] for left in s.unplaced]
    at_risk = unsettled(s) ** 0.5
    for venue in s.venues:
        for claim in venue.claims():
            if claim.owner in s.playing:
                row = rows[claim.owner]
                row[0] += claim.note
                row[1] += claim.note * at_risk
                row[2] += claim.note * at_risk / claim.dice
                row[3] += venue.notes[0] * min(claim.dice, 4) * at_risk
    return np.array(rows)


def _fitted(s: State, name: str) -> Array:
    return np.asarray(tables("venues")[name][len(s.money) - 2])


def _at_a_glance(s: State) -> Array:
    totals = s.money + holdings(s) @ _fitted(s, "weights")
    rounds = ROUNDS - s.round + unsettled(s) ** 0.5
    return lead_chances(totals, float(_fitted(s, "variance")) * rounds, s.playing)


def standings(sight: Sight[State, None, Place]) -> list[float]:
    s = sight.state
    if isinstance(sight.position, Over):
        return shares_of_the_win(sight.position.places, s.playing)
    ways = [placed(s, p.face) for p in places(s)] if isinstance(sight.position, Choose) else [s]
    return [*max(map(_at_a_glance, ways), key=lambda chances: chances[s.seat])]


def values(sight: Sight[State, None, Place], moves: Sequence[Place], work: Work) -> list[float]:
    s = sight.state
    starts = [placed(s, move.face) for move in moves]
    variance = float(_fitted(s, "variance")) * (ROUNDS - s.round)

    def play(move: NDArray[np.intp], future: NDArray[np.intp], dice: np.random.Generator) -> Array:
        totals = s.money + playout.takings(starts, move, future, dice)
        return lead_chances(totals, variance, s.playing)[:, s.seat]

    return roll_out(play, len(moves), FUTURES, work)


EXPERT = Expert(Measure(Unit.CHANCE), values, standings)
