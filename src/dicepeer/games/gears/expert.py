"""Values a gear by the chance to win, so that a car takes risks when behind and none when ahead.

This roll meets the traffic as it stands. After it, each car has the road to itself.
"""

from collections.abc import Sequence

import numpy as np

from dicepeer.bots.chances import by_seat, first_home
from dicepeer.bots.endings import shares_of_the_win
from dicepeer.bots.expert import Expert, Measure, Work
from dicepeer.bots.tables import Array
from dicepeer.bots.units import Unit
from dicepeer.games.gears.driving import Car, drive
from dicepeer.games.gears.gearbox import DICE, shifted
from dicepeer.games.gears.rules import Shift, State
from dicepeer.games.gears.timing import timing_on
from dicepeer.rules.due import Over, Roll, Sight
from dicepeer.rules.seats import seats_after, seats_from

DEEPEST = 4
"""At full effort, the later turns that are driven to win. The rest are driven against the clock."""

HASTE = 1e-6
"""The share of a value that goes to finishing soon, which settles a race that is decided."""


def _rolled(s: State, car: Car) -> tuple[list[Car], Array]:
    """Says where each face leaves a car that has shifted, and its chance."""
    die, taken = DICE[car.gear], s.taken
    cars = [drive(s.course, car, face, taken).car for face in die.faces]
    return cars, np.array(die.weights) / die.total


def _rivals(s: State) -> list[Array]:
    return [timing_on(s.course).finished(s.cars[seat]) for seat in seats_after(s.seat, s.racing)]


def values(sight: Sight[State, None, Shift], moves: Sequence[Shift], work: Work) -> list[float]:
    s = sight.state
    unfinished = (1 - np.array(_rivals(s))).prod(axis=0)
    beats = np.append(1, (1 - HASTE) * unfinished + HASTE * np.linspace(1, 0, len(unfinished)))
    ends, odds = zip(*(_rolled(s, shifted(s.car, move.gear)) for move in moves), strict=True)
    cars = [car for by_face in ends for car in by_face]
    chances = timing_on(s.course).winning(cars, beats, work.scaled(DEEPEST)).clip(0, 1)
    by_move = np.split(chances, np.cumsum([*map(len, ends)])[:-1])
    return [float(each @ weights) for each, weights in zip(by_move, odds, strict=True)]


def standings(sight: Sight[State, None, Shift]) -> list[float]:
    s, timing = sight.state, timing_on(sight.state.course)
    if isinstance(sight.position, Over):
        return shares_of_the_win(sight.position.places, s.racing)
    if isinstance(sight.position, Roll):
        cars, odds = _rolled(s, s.car)
        own = odds @ np.array([timing.finished(car, spent=1) for car in cars])
    else:
        own = timing.finished(s.car)
    chances = first_home(np.array([own, *_rivals(s)]))
    return by_seat(chances, seats_from(s.seat, s.racing), len(s.cars))


EXPERT = Expert(Measure(Unit.CHANCE), values, standings)
