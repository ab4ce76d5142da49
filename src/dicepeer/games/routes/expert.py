"""Values a Routes round by the score that its sheet should end on, after a wide search."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from heapq import nlargest
from random import Random
from typing import TypeAlias

from dicepeer.bots.expert import Expert, Measure, Work
from dicepeer.bots.tables import tables
from dicepeer.bots.units import Unit
from dicepeer.games.routes import rules
from dicepeer.games.routes.bot import CARRIED_ON, rounds_from
from dicepeer.games.routes.promise import promise
from dicepeer.games.routes.rules import ROUNDS, Drawing, Move, State
from dicepeer.rules.due import Over, Sight
from dicepeer.rules.seats import Seat

MORE_CARRIED_ON, LOOKED_AT = 7, 30
"""The sheets carried on beyond the normal bot's at full effort, and the ways to add to each."""
GLANCED_AT = 5
"""The ways to add each piece that are tried on a roll that nobody has drawn yet."""
SHORTLIST = 12

Known: TypeAlias = Sight[State, Move | None, Move]


def _worth(rounds_to_come: int) -> Callable[[Drawing], float]:
    return partial(promise, tables("routes")["weights"], rounds_to_come)


def _expected(drawing: Drawing, rounds_to_come: int) -> float:
    rest = tables("routes")["drawn"][rounds_to_come - 1] if rounds_to_come else 0
    return _worth(rounds_to_come)(drawing) + float(rest)


@lru_cache(maxsize=256)
def _at_a_glance(first: Drawing, rounds_to_come: int) -> float:
    """Estimates a round's worth quickly.

    A round that is drawn with little thought still shows how well the dice fit.
    """
    found = rounds_from(first, _worth(rounds_to_come), Random(0), 1, GLANCED_AT)
    return max(found.values()) + float(tables("routes")["rolled"][rounds_to_come])


def candidates(sight: Known, work: Work) -> list[Move]:
    assert sight.seat is not None
    first, worth = rules.begin(sight.state, sight.seat), _worth(ROUNDS - sight.state.round)
    carried_on = CARRIED_ON + round(MORE_CARRIED_ON * work.effort)
    found = rounds_from(first, worth, work.random, carried_on, LOOKED_AT)
    return [Move(drawing.drawn) for drawing in nlargest(SHORTLIST, found, key=found.__getitem__)]


def values(sight: Known, moves: Sequence[Move], _: Work) -> list[float]:
    s = sight.state
    assert sight.seat is not None
    return [_expected(rules.draw(s, sight.seat, move), ROUNDS - s.round) for move in moves]


def standings(sight: Known) -> list[float]:
    s, to_come = sight.state, ROUNDS - sight.state.round

    def standing(seat: Seat) -> float:
        if isinstance(sight.position, Over) or seat not in s.playing:
            return _expected(s.drawings[seat], 0)
        if not s.dice:
            return _expected(s.drawings[seat], to_come + 1)
        if seat == sight.seat and sight.secret:
            return _expected(rules.draw(s, seat, sight.secret), to_come)
        first = Drawing(s.drawings[seat].sheet, tuple(sorted(s.dice)))
        return _at_a_glance(first, to_come)

    return [*map(standing, range(len(s.drawings)))]


EXPERT = Expert(Measure(Unit.POINTS), values, standings, candidates)
