"""What one roll does to one car. The rules, the previews and the bot all ask here."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from dicepeer.games.gears.track import Corner, Track

GRID = 0
NEUTRAL = 0
SPIN_TURNS = 4


@dataclass(frozen=True, slots=True)
class Course:
    """The whole race. Positions count on from lap to lap, so each lap has corners of its own."""

    length: int
    laps: int
    corners: tuple[Corner, ...]

    @staticmethod
    def on(track: Track, laps: int) -> "Course":
        starts = range(0, laps * track.length, track.length)
        corners = (replace(c, first=start + c.first) for start in starts for c in track.corners)
        return Course(track.length, laps, tuple(corners))

    @property
    def finish(self) -> int:
        return self.laps * self.length + 1

    def space(self, position: int) -> int:
        """Gives a position's number on the track, whatever the lap.

        The grid is no space of the track.
        """
        return GRID if position == GRID else (position - 1) % self.length + 1

    def lap(self, position: int) -> int:
        return min(max(position - 1, 0) // self.length + 1, self.laps)

    def corner_ahead(self, position: int) -> Corner | None:
        """Gives the first corner that a car here has not left yet."""
        return next((corner for corner in self.corners if position <= corner.last), None)


@dataclass(frozen=True, slots=True)
class Car:
    wear: int
    position: int = GRID
    gear: int = NEUTRAL
    stops: int = 0
    """Banked for the corner ahead, and never more than it asks."""
    sits_out: int = 0


@dataclass(frozen=True, slots=True)
class Bill:
    corner: Corner
    wear: int


@dataclass(frozen=True, slots=True)
class Drive:
    start: int
    roll: int
    reached: int
    """After dropping back, and before any spin."""
    paid: tuple[Bill, ...]
    unpaid: Bill | None
    """The bill that spun the car."""
    banked: bool
    car: Car
    """As it ends the turn."""

    @property
    def blocked(self) -> bool:
        return self.reached < self.start + self.roll

    @property
    def cost(self) -> int:
        return sum(bill.wear for bill in self.paid)


def drive(course: Course, car: Car, roll: int, taken: Collection[int]) -> Drive:
    """Dropping back happens first. Then each corner that was left is billed, in order."""
    reached = drop_back(course, car.position + roll, taken)
    wear, paid = car.wear, list[Bill]()
    for bill in bills(course, car, reached):
        if bill.wear > wear:
            spun = spin(course, bill.corner, taken)
            return Drive(car.position, roll, reached, tuple(paid), bill, False, spun)
        wear -= bill.wear
        paid.append(bill)
    carried, banked = stops_at(course, car, reached)
    after = Car(wear, reached, car.gear, carried + banked)
    return Drive(car.position, roll, reached, tuple(paid), None, banked, after)


def drop_back(course: Course, position: int, taken: Collection[int]) -> int:
    """At worst a car stays where it was, since no other car is on that space."""
    while position != GRID and course.space(position) in taken:
        position -= 1
    return position


def bills(course: Course, car: Car, reached: int) -> Iterator[Bill]:
    """Without enough stops, leaving a corner costs one wear for each space past its last."""
    stops = car.stops
    for corner in course.corners:
        if car.position <= corner.last < reached:
            if stops < corner.stops:
                yield Bill(corner, reached - corner.last)
            stops = 0


def spin(course: Course, corner: Corner, taken: Collection[int]) -> Car:
    position = drop_back(course, corner.last, taken)
    return Car(wear=0, position=position, gear=1, stops=corner.stops, sits_out=SPIN_TURNS)


def stops_at(course: Course, car: Car, reached: int) -> tuple[int, bool]:
    """Gives the stops that a car brings here, and whether stopping here banks one it needs."""
    corner = course.corner_ahead(reached)
    if corner is None:
        return 0, False
    carried = car.stops if corner is course.corner_ahead(car.position) else 0
    return carried, corner.first <= reached and carried < corner.stops
