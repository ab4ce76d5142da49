"""A seat's secret in Fleets: where its ships lie, and how they are damaged."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache, lru_cache
from random import Random
from typing import TypeAlias

from dicepeer.rules.errors import Illegal
from dicepeer.rules.grid import Cell, all_cells
from dicepeer.rules.text import translate
from dicepeer.rules.tuples import with_item

GRID = 8
CELLS = all_cells(GRID)
SIZES = (4, 3, 3, 2, 2)
HEARTS = sum(SIZES)


class Heading(Enum):
    ACROSS = "h"
    DOWN = "v"

    @property
    def turned(self) -> "Heading":
        return Heading.DOWN if self is Heading.ACROSS else Heading.ACROSS


class Direction(Enum):
    NORTH = "n"
    EAST = "e"
    SOUTH = "s"
    WEST = "w"


STEPS = {
    Direction.NORTH: (0, -1),
    Direction.EAST: (1, 0),
    Direction.SOUTH: (0, 1),
    Direction.WEST: (-1, 0),
}


class Seen(Enum):
    """What a tile without fog shows."""

    WATER = "water"
    HULL = "hull"
    DAMAGE = "damage"


@lru_cache(maxsize=2048)
def line(corner: Cell, heading: Heading, length: int) -> tuple[Cell, ...]:
    across = heading is Heading.ACROSS
    return tuple(corner.shifted(n * across, n * (not across)) for n in range(length))


def on_grid(cells: Iterable[Cell]) -> bool:
    return all(cell.within(GRID) for cell in cells)


@dataclass(frozen=True, slots=True)
class Berth:
    """Where a ship lies, by its top-left cell."""

    corner: Cell
    heading: Heading
    size: int

    @property
    def cells(self) -> tuple[Cell, ...]:
        return line(self.corner, self.heading, self.size)

    def touches(self, other: "Berth") -> bool:
        """Corners count."""
        return any(near in other.cells for cell in self.cells for near in cell.block())


@cache
def berths(size: int) -> tuple[Berth, ...]:
    """Lists every berth in which a ship of this size can lie."""
    every = (Berth(cell, heading, size) for cell in CELLS for heading in Heading)
    return tuple(berth for berth in every if on_grid(berth.cells))


@dataclass(frozen=True, slots=True)
class Ship:
    berth: Berth
    damaged: frozenset[int] = frozenset()
    """Segments are counted from the top left, so damage moves with the ship."""
    came_from: Berth | None = None
    """Where it lay before its latest slide, until the fleet is next fired at."""

    @property
    def hearts(self) -> int:
        return self.berth.size - len(self.damaged)

    def struck_at(self, cells: Iterable[Cell]) -> "Ship":
        hit = {self.berth.cells.index(cell) for cell in cells if cell in self.berth.cells}
        return Ship(self.berth, self.damaged | hit)


Fleet: TypeAlias = tuple[Ship, ...]


def showing(fleet: Fleet) -> dict[Cell, Seen]:
    """Says what lies on each tile that is not open water."""
    return {
        cell: Seen.DAMAGE if segment in ship.damaged else Seen.HULL
        for ship in fleet
        for segment, cell in enumerate(ship.berth.cells)
    }


def check_berth(berth: Berth, others: Iterable[Berth]) -> None:
    """Refuses a berth that is off the grid, or that touches another ship."""
    if not on_grid(berth.cells):
        raise Illegal(translate("fleets", "A ship must lie wholly on the grid."))
    if any(berth.touches(other) for other in others):
        raise Illegal(translate("fleets", "Ships may not touch when placed, even at a corner."))


def random_layout(random: Random) -> tuple[Berth, ...]:
    """Draws a layout, with every legal one equally likely."""
    while True:
        layout: list[Berth] = []
        for size in SIZES:
            berth = random.choice(berths(size))
            if any(berth.touches(other) for other in layout):
                break
            layout.append(berth)
        else:
            return tuple(layout)


def slid(fleet: Fleet, index: int, direction: Direction) -> Fleet:
    """Gives the fleet after one ship's step. Ships may touch by now, but never overlap."""
    ship = fleet[index]
    if not ship.hearts:
        raise Illegal(translate("fleets", "That ship is sunk."))
    if ship.hearts == 1:
        raise Illegal(translate("fleets", "A ship with one heart left cannot move."))
    berth = replace(ship.berth, corner=ship.berth.corner.shifted(*STEPS[direction]))
    if not on_grid(berth.cells):
        raise Illegal(translate("fleets", "A ship cannot leave the grid."))
    if not showing(fleet[:index] + fleet[index + 1 :]).keys().isdisjoint(berth.cells):
        raise Illegal(translate("fleets", "A ship cannot overlap another ship or a wreck."))
    return with_item(fleet, index, replace(ship, berth=berth, came_from=ship.berth))
