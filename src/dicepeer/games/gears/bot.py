"""Values a gear in turns: how many the race should still take, driven as well as it can be.

This roll meets the traffic as it stands. After it the road is taken to be empty, and an empty
road is solved exactly, backward from the flag.
"""

from functools import lru_cache
from random import Random
from statistics import fmean
from typing import TypeAlias

from dicepeer.bots.judge import Judge
from dicepeer.games.gears.driving import Car, Course, bills, drive, spin, stops_at
from dicepeer.games.gears.gearbox import DICE, FACES, GEARS, shift_cost, shifted, within_reach
from dicepeer.games.gears.rules import WEAR_A_LAP, Shift, State
from dicepeer.games.gears.track import RUN_UP
from dicepeer.rules.due import Sight

ByWear: TypeAlias = list[float]
"""The turns to go, for each amount of wear from none to a full fuse."""


class Notes:
    """The turns to go from everywhere on an empty course."""

    def __init__(self, course: Course) -> None:
        self._course = course
        self._fuse = range(WEAR_A_LAP * course.laps + 1)
        self._turns: dict[tuple[int, int, int], ByWear] = {}
        # A spin on a corner's last space stays there with every stop, so the most come first.
        for position, stops in reversed(self.spots()):
            self._solve(Car(0, position, stops=stops))

    def spots(self) -> list[tuple[int, int]]:
        """Lists each position short of the flag, with each number of stops possible there."""
        positions = range(self._course.finish)
        return [(at, stops) for at in positions for stops in range(self._most_stops(at) + 1)]

    def turns_to_go(self, car: Car) -> float:
        return car.sits_out + self.by_wear(car.position, car.stops, car.gear)[car.wear]

    def _most_stops(self, position: int) -> int:
        """Gives the most stops that a car may have here.

        Short of a corner, a car has stops only if it spun there and had to drop back.
        """
        corner = self._course.corner_ahead(position)
        return corner.stops if corner and position >= corner.first - RUN_UP else 0

    def by_wear(self, position: int, stops: int, gear: int) -> ByWear:
        if position >= self._course.finish:
            return [0.0] * len(self._fuse)
        return self._turns[position, stops, gear]

    def _solve(self, car: Car) -> None:
        rolling = {gear: self._rolling(car, gear) for gear in GEARS}
        for engaged in GEARS:
            choices = (
                [float("inf")] * shift_cost(engaged, gear) + rolling[gear]
                for gear in within_reach(engaged)
            )
            self._turns[car.position, car.stops, engaged] = [*map(min, zip(*choices, strict=False))]

    def _rolling(self, car: Car, gear: int) -> ByWear:
        after = {face: self._landing(car, gear, face) for face in DICE[gear].faces}
        rolls = [after[face] for face in FACES[gear]]
        return [1 + sum(turns) / len(rolls) for turns in zip(*rolls, strict=True)]

    def _landing(self, car: Car, gear: int, face: int) -> ByWear:
        """Gives the turns to go after a roll, by wear.

        Each bill spins the fuses that are too short for it, and shortens the rest.
        """
        reached, spins = car.position + face, ByWear()
        for bill in bills(self._course, car, reached):
            spins += [self.turns_to_go(spin(self._course, bill.corner, ()))] * bill.wear
        stops = sum(stops_at(self._course, car, reached))
        return (spins + self.by_wear(reached, stops, gear))[: len(self._fuse)]


@lru_cache(maxsize=4)
def notes_on(course: Course) -> Notes:
    return Notes(course)


def values(sight: Sight[State, None, Shift], _: Random) -> list[tuple[Shift, float]]:
    s = sight.state
    notes, taken = notes_on(s.course), s.taken

    def turns_after(gear: int) -> float:
        car = shifted(s.car, gear)
        ends = [drive(s.course, car, face, taken).car for face in DICE[gear].faces]
        return fmean(map(notes.turns_to_go, ends), DICE[gear].weights)

    return [(move, -turns_after(move.gear)) for move in sight.legal()]


JUDGE = Judge(values, blur=0.7)
