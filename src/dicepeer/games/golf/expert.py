"""Perfect Golf, in strokes for the whole round. No seat's play bears on another's."""

from collections.abc import Sequence
from functools import lru_cache

from dicepeer.bots.expert import Expert, Measure, Work
from dicepeer.bots.tables import tables
from dicepeer.bots.units import Unit
from dicepeer.games.golf.course import HOLES, Hole, course
from dicepeer.games.golf.rules import State, scores
from dicepeer.games.golf.shots import Ball, Club
from dicepeer.games.golf.solver import Solver
from dicepeer.rules.due import Sight
from dicepeer.rules.seats import Seat

_solver = lru_cache(maxsize=HOLES)(Solver)


def from_the_tee(hole: Hole) -> float:
    """Gives a hole's average score from the tee.

    The course's averages ship, so that a first move need not wait for every hole.
    """
    if hole in (holes := course().holes):
        return float(tables("golf")["averages"][holes.index(hole)])
    return float(_solver(hole).average(Ball()))


@lru_cache(maxsize=HOLES)
def _to_come(holes: tuple[Hole, ...]) -> float:
    return sum(map(from_the_tee, holes))


def _strokes(s: State, seat: Seat, club: Club | None) -> float:
    solver, ball = _solver(s.hole), s.balls[seat]
    here = solver.averages(ball)[club] if club else solver.average(ball)
    return sum(s.cards[seat][: s.number - 1]) + float(here) + _to_come(s.holes[s.number :])


def values(sight: Sight[State, None, Club], clubs: Sequence[Club], _: Work) -> list[float]:
    return [-_strokes(sight.state, sight.state.seat, club) for club in clubs]


def standings(sight: Sight[State, None, Club]) -> list[float]:
    """Gives the strokes that each seat expects, below zero.

    A seat that has left stays at the strokes that it took.
    """
    s = sight.state
    return [
        -(_strokes(s, seat, s.club if seat == s.seat else None) if seat in s.playing else taken)
        for seat, taken in enumerate(scores(s))
    ]


EXPERT = Expert(Measure(Unit.STROKES, exact=True), values, standings)
