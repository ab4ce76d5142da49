"""What the Gears board draws: the cars, the gearbox, and where each roll would land."""

from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import groupby

from dicepeer.games.gears.driving import Course, Drive, drive
from dicepeer.games.gears.gearbox import (
    DICE,
    FACES,
    GEARS,
    NAMES,
    refusal,
    shift_cost,
    shifted,
    within_reach,
)
from dicepeer.games.gears.plan import Plan, plan_of
from dicepeer.games.gears.rules import WEAR_A_LAP, Drove, Next, State
from dicepeer.rules.due import Choose, Roll
from dicepeer.rules.seats import Seat, places_by
from dicepeer.rules.text import Text, translate


class Fate(StrEnum):
    """The main thing that a roll comes to."""

    CLEAR = auto()
    STOP = auto()
    BILL = auto()
    SPIN = auto()
    FLAG = auto()


@dataclass(frozen=True, slots=True)
class Landing:
    rolls: tuple[int, ...]
    """Several end on one space when the longer ones drop back."""
    position: int
    """Before any spin."""
    fate: Fate
    bill: int
    """The wear paid to corners."""


@dataclass(frozen=True, slots=True)
class Face:
    value: int
    fate: Fate | None


@dataclass(frozen=True, slots=True)
class Gear:
    number: int
    name: Text
    cost: int | None
    """Of shifting to it now. None if it is too high, or if no shift is due."""
    open: bool
    faces: tuple[Face, ...]
    landings: tuple[Landing, ...]


@dataclass(frozen=True, slots=True)
class Racer:
    seat: Seat
    racing: bool
    place: int
    position: int
    gear: int
    wear: int
    stops: int
    stops_needed: int
    """By the corner that the car is in, or has spun in. Elsewhere it is 0."""
    sits_out: int
    note: Text


@dataclass(frozen=True, slots=True)
class Board:
    plan: Plan
    fuse: int
    racers: tuple[Racer, ...]
    seat: Seat
    """Whose gearbox is shown."""
    gears: tuple[Gear, ...]
    chosen: int
    """The gear whose die is being rolled, or 0."""
    roll: int
    last: Drove | None
    winner: Seat | None


def board_of(position: Next) -> Board:
    s = position.state
    chosen = s.car.gear if isinstance(position, Roll) or s.roll else 0
    return Board(
        plan=plan_of(s.track),
        fuse=WEAR_A_LAP * s.course.laps,
        racers=racers(s),
        seat=s.seat,
        gears=tuple(_gear(s, gear, isinstance(position, Choose), chosen) for gear in GEARS),
        chosen=chosen,
        roll=s.roll,
        last=s.last,
        winner=s.winner,
    )


def racers(s: State) -> tuple[Racer, ...]:
    places = places_by([(seat in s.racing, car.position) for seat, car in enumerate(s.cars)])
    return tuple(_racer(s, seat, place) for seat, place in enumerate(places))


def _racer(s: State, seat: Seat, place: int) -> Racer:
    car = s.cars[seat]
    corner = s.course.corner_ahead(car.position)
    needed = corner.stops if corner and (car.stops or car.position >= corner.first) else 0
    if car.sits_out:
        note = translate("gears", "Out for %n turns", None, car.sits_out)
    elif seat == s.winner:
        note = translate("gears", "Finished")
    elif car.gear in NAMES:
        note = translate("gears", "Lap {lap} · {gear} gear")
        note = note.fill(lap=s.course.lap(car.position), gear=NAMES[car.gear])
    else:
        note = translate("gears", "On the grid")
    return Racer(
        seat=seat,
        racing=seat in s.racing,
        place=place,
        position=car.position,
        gear=car.gear,
        wear=car.wear,
        stops=car.stops,
        stops_needed=needed,
        sits_out=car.sits_out,
        note=note,
    )


def _gear(s: State, gear: int, choosing: bool, chosen: int) -> Gear:
    priced = choosing and gear in within_reach(s.car.gear)
    is_open = gear == chosen or (choosing and not refusal(s.car, gear))
    landings = landings_of(s, gear) if is_open else ()
    fates = {roll: landing.fate for landing in landings for roll in landing.rolls}
    return Gear(
        number=gear,
        name=NAMES[gear],
        cost=shift_cost(s.car.gear, gear) if priced else None,
        open=is_open,
        faces=tuple(Face(face, fates.get(face)) for face in FACES[gear]),
        landings=landings,
    )


def landings_of(s: State, gear: int) -> tuple[Landing, ...]:
    """Previews each landing in a gear.

    It uses the function that moves the car, so a preview cannot differ from what happens.
    """
    car, taken, landings = shifted(s.car, gear), s.taken, []
    drives = (drive(s.course, car, face, taken) for face in DICE[gear].faces)
    for reached, alike in groupby(drives, key=lambda each: each.reached):
        first, *rest = alike
        rolls = tuple(each.roll for each in (first, *rest))
        fate = fate_of(s.course, first)
        landings.append(Landing(rolls, reached, fate, first.cost))
    return tuple(landings)


def fate_of(course: Course, driven: Drive) -> Fate:
    if driven.unpaid:
        return Fate.SPIN
    if driven.car.position >= course.finish:
        return Fate.FLAG
    if driven.paid:
        return Fate.BILL
    return Fate.STOP if driven.banked else Fate.CLEAR
