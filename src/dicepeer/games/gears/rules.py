"""The rules of Gears, in the order of play."""

from dataclasses import dataclass, replace
from typing import TypeAlias

from dicepeer.games.gears.driving import Car, Course, Drive, drive
from dicepeer.games.gears.gearbox import DICE, GEARS, refusal, shifted
from dicepeer.games.gears.track import load_track
from dicepeer.rules.about import Options
from dicepeer.rules.dice import Faces
from dicepeer.rules.due import Announce, Choose, Due, Over, Roll
from dicepeer.rules.errors import Illegal
from dicepeer.rules.seats import Seat, places_by, seat_after
from dicepeer.rules.tuples import with_item

WEAR_A_LAP = 6


@dataclass(frozen=True, slots=True)
class Shift:
    gear: int


@dataclass(frozen=True, slots=True)
class Drove:
    seat: Seat
    gear: int
    drive: Drive


@dataclass(frozen=True, slots=True)
class SatOut:
    seat: Seat
    turns_left: int


@dataclass(frozen=True, slots=True)
class State:
    track: str
    course: Course
    cars: tuple[Car, ...]
    racing: frozenset[Seat]
    round: int = 1
    seat: Seat = 0
    roll: int = 0
    """The face just rolled, until the car has moved."""
    last: Drove | None = None

    @property
    def car(self) -> Car:
        return self.cars[self.seat]

    @property
    def taken(self) -> frozenset[int]:
        """Gives the spaces with another car on them. A leaver's car is off the track."""
        others = self.racing - {self.seat}
        return frozenset(self.course.space(self.cars[seat].position) for seat in others)

    @property
    def winner(self) -> Seat | None:
        over = (seat for seat, car in enumerate(self.cars) if car.position >= self.course.finish)
        return next(over, None)

    def with_car(self, car: Car) -> "State":
        return replace(self, cars=with_item(self.cars, self.seat, car))


Next: TypeAlias = Due[State, None, Shift]


def start(seats: int, options: Options) -> Next:
    track, laps = str(options["track"]), int(options["laps"])
    cars = (Car(wear=WEAR_A_LAP * laps),) * seats
    return turn(State(track, Course.on(load_track(track), laps), cars, frozenset(range(seats))))


def turn(s: State) -> Next:
    if s.car.sits_out:
        return Announce(s, SatOut(s.seat, s.car.sits_out - 1), sit_out)
    return Choose(s, s.seat, shifts, shift)


def sit_out(s: State) -> Next:
    return next_turn(s.with_car(replace(s.car, sits_out=s.car.sits_out - 1)))


def shifts(s: State) -> list[Shift]:
    return [Shift(gear) for gear in GEARS if not refusal(s.car, gear)]


def shift(s: State, move: Shift) -> Next:
    if reason := refusal(s.car, move.gear):
        raise Illegal(reason)
    return Roll(s.with_car(shifted(s.car, move.gear)), s.seat, (DICE[move.gear],), landed)


def landed(s: State, faces: Faces) -> Next:
    s = replace(s, roll=faces[0])
    return Announce(s, driving(s), move_car)


def driving(s: State) -> Drove:
    return Drove(s.seat, s.car.gear, drive(s.course, s.car, s.roll, s.taken))


def move_car(s: State) -> Next:
    drove = driving(s)
    s = replace(s.with_car(drove.drive.car), roll=0, last=drove)
    return next_turn(s) if s.winner is None else end(s)


def next_turn(s: State) -> Next:
    if len(s.racing) < 2:
        return end(s)
    seat = seat_after(s.seat, s.racing)
    return turn(replace(s, seat=seat, round=s.round + (seat < s.seat)))


def end(s: State) -> Next:
    """The first car over the line ends the race at once, and the rest rank by position."""
    return Over(s, places_by(scores(s)))


def leave(position: Next, seats: frozenset[Seat]) -> Next:
    s = replace(position.state, racing=position.state.racing - seats)
    if s.seat in seats or len(s.racing) < 2:
        return next_turn(s)
    return replace(position, state=s)


def in_play(s: State) -> frozenset[Seat]:
    return s.racing


def scores(s: State) -> tuple[int, ...]:
    return tuple(car.position for car in s.cars)
