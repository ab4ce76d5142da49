"""Weighs one moment: what a roll brought, what a move cost, and where each seat then stood.

A roll's luck is the standing after it, less the average over the rolls that might have come. A
move's cost is the value of the best move, less its own, both by what its player could know.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from math import prod
from random import Random
from typing import Any, TypeAlias

from dicepeer import games
from dicepeer.bots.expert import Measure
from dicepeer.coach.hints import hint
from dicepeer.coach.moments import Moment, Point
from dicepeer.rules.dice import Die, Face, throw
from dicepeer.rules.due import Roll, SecretRoll, Sight
from dicepeer.rules.events import Moved, Rolled
from dicepeer.rules.house.bank import Finish
from dicepeer.rules.house.session import Bet
from dicepeer.rules.runner import Runner
from dicepeer.rules.seats import Seat

EFFORT = 0.5
MOST_ROLLS, SAMPLED_ROLLS = 36, 24
"""Where more rolls than the first might have come, the second are drawn in their place."""
ROUNDING = 1e-6

Values: TypeAlias = tuple[float, ...]
"""One for each seat."""


@dataclass(frozen=True, slots=True)
class Choice:
    better: object
    cost: float


@dataclass(frozen=True, slots=True)
class Weight:
    standings: Values
    luck: Values | None = None
    choice: Choice | None = None
    """None where there was nothing to choose, or only how much to bet and when to stop."""


def opening(game_id: str, start: Point) -> tuple[Measure, Values]:
    return games.expert(game_id).measure_at(start.position.state), _standings(game_id, start)


def weigh(game_id: str, moments: Sequence[Moment]) -> list[Weight]:
    return [
        Weight(_standings(game_id, m.after), luck_of(game_id, m), judge_choice(game_id, m))
        for m in moments
    ]


def judge_choice(game_id: str, moment: Moment) -> Choice | None:
    act = moment.act
    if not isinstance(act, Moved) or isinstance(act.move, Bet | Finish):
        return None
    if act.seat not in moment.before.secrets:
        return None
    sight = sight_at(game_id, moment.before, act.seat)
    if len(sight.legal()) == 1 and not games.rules(game_id).sampled:
        return None
    ranked = hint(game_id, sight, act.move, effort=EFFORT).ranked
    if len(ranked) == 1:
        return None
    (best, most), value = ranked[0], dict(ranked)[act.move]
    return Choice(best, most - value) if most - value > ROUNDING else Choice(act.move, 0)


def luck_of(game_id: str, moment: Moment) -> Values | None:
    """Weighs a roll's luck, as the seat that threw could tell it."""
    before, act = moment.before, moment.act
    if not (isinstance(act, Rolled) and isinstance(before.position, Roll | SecretRoll)):
        return None

    def seen(point: Point) -> Values:
        return _seen(game_id, sight_at(game_id, point, act.seat))

    if games.expert(game_id).measure_at(before.position.state).exact:
        chances = [(1.0, seen(before))]
    else:
        runner = Runner(games.rules(game_id), before.position, before.secrets)
        rolls = _rolls(before.position.dice, Random(moment.step))
        others = ((chance, runner.roll(faces)) for faces, chance in rolls)
        chances = [(chance, seen(Point(r.position, r.secrets))) for chance, r in others]
    return tuple(
        came - sum(chance * values[seat] for chance, values in chances)
        for seat, came in enumerate(seen(moment.after))
    )


def _rolls(dice: Sequence[Die[Face]], random: Random) -> Iterator[tuple[Sequence[Face], float]]:
    if prod(len(die.faces) for die in dice) > MOST_ROLLS:
        yield from ((throw(dice, random), 1 / SAMPLED_ROLLS) for _ in range(SAMPLED_ROLLS))
        return
    sides = [
        [
            (face, ways / die.total)
            for face, ways in zip(die.faces, die.weights, strict=True)
            if ways
        ]
        for die in dice
    ]
    for roll in product(*sides):
        yield [face for face, _ in roll], prod(chance for _, chance in roll)


def _standings(game_id: str, point: Point) -> Values:
    """Gives each seat's standing, as that seat could tell it."""
    seats = range(len(games.rules(game_id).scores(point.position.state)))
    return tuple(_seen(game_id, sight_at(game_id, point, seat))[seat] for seat in seats)


def sight_at(game_id: str, point: Point, seat: Seat | None) -> Sight[Any, Any, Any]:
    """Gives what a seat knew.

    A seat whose secret was never revealed knows only what a spectator does.
    """
    known = seat if seat in point.secrets else None
    return games.rules(game_id).sight(point.position, point.secrets, known)


def _seen(game_id: str, sight: Sight[Any, Any, Any]) -> Values:
    if sight.secret is None:  # all who have no secret see the same
        sight = Sight(sight.position, None, None)
    return _valued(game_id, sight)


@lru_cache(maxsize=256)
def _valued(game_id: str, sight: Sight[Any, Any, Any]) -> Values:
    return tuple(map(float, games.expert(game_id).standings(sight)))
