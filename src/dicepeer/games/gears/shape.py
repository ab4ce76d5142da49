"""The shape of a circuit: a belt drawn tight round a few circles, and what stands beside it.

The field is 1000 by 560, with y downward. A point on it is worked with as a complex number, and a
heading as one of length 1. No rule depends on any of this.
"""

from cmath import exp, phase
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from math import copysign, sqrt, tau
from typing import Annotated, TypeAlias

from dicepeer.rules.maps import Flaw
from dicepeer.rules.text import translate

WIDTH, HEIGHT = 1000, 560
VERGE = 50
"""From the middle of the road to the edge of the field, at least."""

Spot: TypeAlias = tuple[int, int]


class Turn(Enum):
    LEFT = "left"
    RIGHT = "right"


@dataclass(frozen=True, slots=True)
class Bend:
    """A circle that the road wraps round."""

    turn: Turn
    centre: Spot
    radius: Annotated[int, range(45, 1001)]

    @property
    def signed_radius(self) -> int:
        return self.radius if self.turn is Turn.RIGHT else -self.radius

    def touched(self, heading: complex) -> complex:
        """Gives the point of the circle at which the road has this heading."""
        return complex(*self.centre) - 1j * heading * self.signed_radius


class Piece(StrEnum):
    """Each has a picture of its name in `resources/art/gears/`."""

    BOAT = auto()
    GRANDSTAND = auto()
    LAKE = auto()
    MARINA = auto()
    PINE = auto()
    PITS = auto()
    TENT = auto()
    TREE = auto()
    VILLA = auto()


@dataclass(frozen=True, slots=True)
class Scenery:
    piece: Piece
    size: Annotated[int, range(10, 1001)]
    at: tuple[Spot, ...]


@dataclass(frozen=True, slots=True)
class Stretch:
    """A piece of road that turns evenly through an angle, which is 0 on a straight."""

    start: complex
    heading: complex
    length: float
    angle: float = 0

    def point(self, distance: float) -> complex:
        if not self.angle:
            return self.start + self.heading * distance
        curl = 1j * self.angle / self.length
        return self.start + self.heading * (exp(curl * distance) - 1) / curl


@dataclass(frozen=True, slots=True)
class Road:
    """Round each bend, and then straight to the next. Distances start where the first begins."""

    stretches: tuple[Stretch, ...]

    @property
    def length(self) -> float:
        return sum(stretch.length for stretch in self.stretches)

    def apex(self, bend: int) -> float:
        """Gives the distance to the middle of a bend. Bends count from 1."""
        *before, arc = self.stretches[: 2 * bend - 1]
        return sum(stretch.length for stretch in before) + arc.length / 2

    def point(self, distance: float) -> complex:
        distance %= self.length
        for stretch in self.stretches[:-1]:
            if distance < stretch.length:
                return stretch.point(distance)
            distance -= stretch.length
        return self.stretches[-1].point(distance)


@dataclass(frozen=True, slots=True)
class Shape:
    bends: tuple[Bend, ...]
    scenery: tuple[Scenery, ...] = ()

    def __post_init__(self) -> None:
        if len(self.bends) < 2:
            raise Flaw(translate("gears", "A circuit needs at least two bends."), "bends")
        for number, arc in enumerate(self.road().stretches[::2], 1):
            if not all(_on_the_field(arc.point(arc.length * step / 16)) for step in range(17)):
                raise Flaw(translate("gears", "The road runs off the field."), "bends", number)

    def road(self) -> Road:
        straights = [self._straight_from(index) for index in range(len(self.bends))]
        stretches: list[Stretch] = []
        for index, bend in enumerate(self.bends):
            stretches += _arc(bend, straights[index - 1], straights[index]), straights[index]
        return Road(tuple(stretches))

    def _straight_from(self, index: int) -> Stretch:
        """Gives the tangent that a bend shares with the next."""
        bend, following = self.bends[index], self.bends[(index + 1) % len(self.bends)]
        apart = complex(*following.centre) - complex(*bend.centre)
        sideways = following.signed_radius - bend.signed_radius
        if abs(apart) <= abs(sideways):
            reason = translate("gears", "It is too near the next bend for a road to join them.")
            raise Flaw(reason, "bends", index + 1)
        length = sqrt(abs(apart) ** 2 - sideways**2)
        heading = apart / complex(length, sideways)
        return Stretch(bend.touched(heading), heading, length)


def _arc(bend: Bend, before: Stretch, after: Stretch) -> Stretch:
    angle = phase(after.heading / before.heading) % copysign(tau, bend.signed_radius)
    return Stretch(bend.touched(before.heading), before.heading, bend.radius * abs(angle), angle)


def _on_the_field(point: complex) -> bool:
    return VERGE <= point.real <= WIDTH - VERGE and VERGE <= point.imag <= HEIGHT - VERGE
