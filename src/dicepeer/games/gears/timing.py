"""When a car will finish on an empty course: the whole spread of it, and not only the mean."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from dicepeer.bots.tables import Array
from dicepeer.games.gears.bot import notes_on
from dicepeer.games.gears.driving import NEUTRAL, SPIN_TURNS, Car, Course, bills, spin, stops_at
from dicepeer.games.gears.gearbox import DICE, GEARS, refusal, shifted
from dicepeer.games.gears.rules import WEAR_A_LAP

Numbers: TypeAlias = NDArray[np.intp]

_ENGAGED = (NEUTRAL, *GEARS)
_MOST_FACES = max(len(die.faces) for die in DICE.values())
_SURE = 0.9999
_LONGEST_TURN = 1 + SPIN_TURNS


class Timing:
    """A car is numbered by its spot, which is its position and stops, then its gear and its wear.

    A number stands both for a car that is to shift, and for one that has shifted and is to roll.
    """

    def __init__(self, course: Course) -> None:
        notes, self._course = notes_on(course), course
        spots = [*notes.spots(), (course.finish, 0)]
        self._spots = {spot: number for number, spot in enumerate(spots)}
        self._fuse = WEAR_A_LAP * course.laps + 1
        self._shifts = self._shift_table()
        self._ends, self._turns, self._odds = self._roll_table()
        to_go = np.ravel([notes.by_wear(*spot, max(g, 1)) for spot in spots for g in _ENGAGED])
        rolling = (self._odds * (self._turns + to_go[self._ends])).sum(axis=1)
        quickest = self._shifts[np.arange(len(to_go)), rolling[self._shifts].argmin(axis=1)]
        self._finished = self._spread(quickest)

    def finished(self, car: Car, spent: int = 0) -> Array:
        """Gives the chance that it is home after 0, 1, 2 ... turns, of which `spent` have gone.

        It is driven for the least time on average.
        """
        late, chances = spent + car.sits_out, self._finished[self._number(car)]
        return np.concatenate([np.zeros(late), chances, np.ones(_LONGEST_TURN - late)])

    def winning(self, cars: Sequence[Car], beats: Array, depth: int) -> Array:
        """Gives the chances to win of cars that have just moved.

        For `depth` more turns they are driven to win. `beats` is the chance that finishing in 0, 1,
        2 ... turns is soon enough.
        """
        windows = sliding_window_view(
            np.concatenate([beats, np.zeros(depth * _LONGEST_TURN)]), self._finished.shape[1]
        )

        def chances(numbers: Numbers, spent: Numbers, depth: int) -> Array:
            distinct, back = np.unique(numbers * len(windows) + spent, return_inverse=True)
            numbers, spent = np.divmod(distinct, len(windows))
            if depth:
                rolls = self._shifts[numbers]
                ahead = chances(
                    self._ends[rolls], spent[:, None, None] + self._turns[rolls], depth - 1
                )
                found: Array = (ahead * self._odds[rolls]).sum(axis=2).max(axis=1)
            else:
                found = (np.diff(self._finished[numbers], prepend=0) * windows[spent]).sum(axis=1)
            return found[back]

        spent = np.array([1 + car.sits_out for car in cars])
        return chances(np.array([*map(self._number, cars)]), spent, depth)

    def _number(self, car: Car) -> int:
        spot = self._spots[min(car.position, self._course.finish), car.stops]
        return (spot * len(_ENGAGED) + car.gear) * self._fuse + car.wear

    def _shift_table(self) -> Numbers:
        """Gives what each gear makes of each car.

        For one that is refused, it keeps the gear it has.
        """
        cars = [Car(wear, gear=gear) for gear in _ENGAGED for wear in range(self._fuse)]
        shifts = [
            [self._number(shifted(c, max(c.gear, 1) if refusal(c, g) else g)) for g in GEARS]
            for c in cars
        ]
        spots = np.arange(len(self._spots)) * len(cars)
        return np.concatenate(spots[:, None, None] + np.array(shifts))

    def _roll_table(self) -> tuple[Numbers, Numbers, Array]:
        """Gives, for each car and face, where the car ends, in how many turns, and how often."""
        shape = len(self._spots), len(_ENGAGED), self._fuse, _MOST_FACES
        ends, turns, odds = np.zeros(shape, np.intp), np.ones(shape, np.intp), np.zeros(shape)
        for gear, die in DICE.items():
            odds[:, gear, :, : len(die.faces)] = np.array(die.weights) / die.total
            for (position, stops), spot in self._spots.items():
                for slot, face in enumerate(die.faces):
                    spins, rest = self._landing(Car(0, position, gear, stops), face)
                    ends[spot, gear, :, slot] = [*spins, *rest]
                    turns[spot, gear, : len(spins), slot] = _LONGEST_TURN
        turns[-1] = 0
        rows = -1, _MOST_FACES
        return ends.reshape(rows), turns.reshape(rows), odds.reshape(rows)

    def _landing(self, car: Car, face: int) -> tuple[list[int], range]:
        """Gives, for each amount of wear from none, the cars that spin and then the others."""
        reached, spins = car.position + face, list[int]()
        for bill in bills(self._course, car, reached):
            spins += [self._number(spin(self._course, bill.corner, ()))] * bill.wear
        worn_out = self._number(
            Car(0, reached, car.gear, sum(stops_at(self._course, car, reached)))
        )
        return spins[: self._fuse], range(worn_out, worn_out + self._fuse - len(spins))

    def _spread(self, shifts: Numbers) -> NDArray[np.float32]:
        """Works out each car's chance to be home after each turn.

        Each turn's chances follow from those of the last few, which `recent` holds.
        """
        rolls, back = np.unique(shifts, return_inverse=True)
        odds, home = self._odds[rolls].astype(np.float32), self._turns[shifts, 0] == 0
        sources = (self._turns[rolls] - 1).clip(0) * len(shifts) + self._ends[rolls]
        recent = [np.zeros(len(shifts), np.float32)] * SPIN_TURNS + [home.astype(np.float32)]
        while recent[-1].min() < _SURE:
            before = np.concatenate(recent[: -_LONGEST_TURN - 1 : -1])
            recent.append(np.einsum("ij,ij->i", before[sources], odds)[back])
        return np.stack(recent[SPIN_TURNS:], axis=1).clip(0, 1)


@lru_cache(maxsize=2)
def timing_on(course: Course) -> Timing:
    return Timing(course)
