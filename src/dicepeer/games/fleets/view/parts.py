"""What the views of Fleets share: areas of a grid, ships as they are drawn, and refusals."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import TypeVarTuple

from dicepeer.games.fleets.ships import CELLS, Ship
from dicepeer.games.fleets.waters import Waters
from dicepeer.rules.errors import Illegal
from dicepeer.rules.grid import Cell
from dicepeer.rules.text import Text

Arguments = TypeVarTuple("Arguments")


@dataclass(frozen=True, slots=True)
class Area:
    """A rectangle of tiles, which may reach off the grid."""

    column: int
    row: int
    columns: int
    rows: int

    @staticmethod
    def of(cells: Sequence[Cell]) -> "Area":
        """Makes an area from cells in reading order."""
        first, last = cells[0], cells[-1]
        return Area(*first, last.column - first.column + 1, last.row - first.row + 1)


@dataclass(frozen=True, slots=True)
class Vessel:
    area: Area
    size: int
    hearts: int
    damaged: tuple[int, ...]
    came_from: Area | None

    @staticmethod
    def of(ship: Ship) -> "Vessel":
        berth, damaged = ship.berth, tuple(sorted(ship.damaged))
        came_from = Area.of(ship.came_from.cells) if ship.came_from else None
        return Vessel(Area.of(berth.cells), berth.size, ship.hearts, damaged, came_from)


class Tile(StrEnum):
    """A tile as its attacker sees it."""

    FOG = auto()
    WATER = auto()
    HULL = auto()
    DAMAGE = auto()
    WRECK = auto()


def chart(waters: Waters) -> tuple[Tile, ...]:
    """Gives the tiles row by row. A sinking clears no fog, so a wreck may lie partly under it."""
    wrecked = waters.wreck_cells
    return tuple(
        Tile.FOG if seen is None else Tile.WRECK if cell in wrecked else Tile(seen.value)
        for cell, seen in zip(CELLS, waters.tiles, strict=True)
    )


def tile_id(cell: Cell) -> str:
    return f"tile-{cell}"


def refusal(rule: Callable[[*Arguments], object], *arguments: *Arguments) -> Text | None:
    """Says why a rule forbids something, so that no view has to repeat the rule."""
    try:
        rule(*arguments)
    except Illegal as illegal:
        return illegal.reason
    return None
