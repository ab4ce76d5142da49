"""A track as its file gives it: the lap, its corners, and where they lie on its shape."""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import Annotated

from dicepeer.files import bundled
from dicepeer.games.gears.shape import Shape, Spot
from dicepeer.rules.maps import Flaw, read_map
from dicepeer.rules.text import translate

CORNER_SPACES = 3
RUN_UP = 3
"""Spaces before each corner. With these, a spun car never drops back into the corner before."""
SHORTEST_SPACE = 30
"""On the field. In less, cars would be drawn on top of each other."""


@dataclass(frozen=True, slots=True)
class Corner:
    first: int
    stops: Annotated[int, range(1, CORNER_SPACES + 1)]
    bend: int
    """Its middle space lies at the apex of this bend of the shape. Bends count from 1."""
    sign: Spot
    """Where its stop count is posted."""

    @property
    def last(self) -> int:
        return self.first + CORNER_SPACES - 1


@dataclass(frozen=True, slots=True)
class Pin:
    """Ties a position to a distance along the road. Between pins, the spaces are even."""

    position: int
    distance: float


@dataclass(frozen=True, slots=True)
class Track:
    length: Annotated[int, range(30, 101)]
    corners: tuple[Corner, ...]
    shape: Shape

    def __post_init__(self) -> None:
        if not self.corners:
            raise Flaw(translate("gears", "A track needs at least one corner."), "corners")
        space, bend = 0, 0
        for number, corner in enumerate(self.corners, 1):
            if corner.first <= space + RUN_UP:
                reason = translate("gears", "This corner cannot begin before space {space}.")
                raise Flaw(reason.fill(space=space + RUN_UP + 1), "corners", number, "first")
            if corner.last > self.length:
                reason = translate("gears", "A corner must end by the lap's last space, {space}.")
                raise Flaw(reason.fill(space=self.length), "corners", number, "first")
            if not bend < corner.bend <= len(self.shape.bends):
                reason = translate("gears", "Corners take the shape's bends in order, one each.")
                raise Flaw(reason, "corners", number, "bend")
            space, bend = corner.last, corner.bend
        for number, (before, pin) in enumerate(pairwise(self.pins()[:-1]), 1):
            if pin.distance - before.distance < SHORTEST_SPACE * (pin.position - before.position):
                reason = translate("gears", "The road to this corner is too short for its spaces.")
                raise Flaw(reason, "corners", number)

    def pins(self) -> list[Pin]:
        """Gives each corner's pin, between the last of the lap before and the next lap's first."""
        road = self.shape.road()
        lap = [Pin(corner.first + 1, road.apex(corner.bend)) for corner in self.corners]
        before = Pin(lap[-1].position - self.length, lap[-1].distance - road.length)
        after = Pin(lap[0].position + self.length, lap[0].distance + road.length)
        return [before, *lap, after]


@cache
def load_track(name: str) -> Track:
    return read_map(Track, bundled(f"resources/maps/gears/{name}.toml"))
