"""The field as it is drawn, in play and at the end."""

from dataclasses import dataclass

from dicepeer.games.minefield.field import CELLS, Field, Find, a_layout
from dicepeer.games.minefield.rules import worth
from dicepeer.rules.grid import Cell


@dataclass(frozen=True, slots=True)
class Tile:
    name: str
    find: Find | None
    worth: int
    """Of digging it in this turn, or 0 if nobody can."""
    supposed: bool
    """It has a mine in the one layout that is shown of a finished board."""


def tiles_of(field: Field, lit: Cell | None, *, finished: bool) -> tuple[Tile, ...]:
    supposed = a_layout(field) if finished else frozenset()
    return tuple(
        Tile(str(cell), find, worth(lit, cell) if lit and find is None else 0, cell in supposed)
        for cell, find in zip(CELLS, field.finds, strict=True)
    )
