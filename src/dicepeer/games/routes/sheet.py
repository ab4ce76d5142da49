"""A seat's grid with its exits, and where a piece may be drawn on it."""

from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from dicepeer.games.routes.pieces import (
    BLANK,
    EAST,
    EMPTY,
    KIND_NAMES,
    NORTH,
    RAIL,
    ROAD,
    SIDE_NAMES,
    SIDES,
    SOUTH,
    WEST,
    Piece,
    opposite,
    rotations,
)
from dicepeer.rules.grid import Cell, all_cells, read_cell
from dicepeer.rules.text import Text, translate
from dicepeer.rules.tuples import with_item

SIZE = 6
CELLS = all_cells(SIZE)
SQUARES = {cell: square for square, cell in enumerate(CELLS)}
"""A square is a cell's number, counted row by row."""

Sheet: TypeAlias = tuple[Piece, ...]
"""The piece on each square."""
BLANK_SHEET: Sheet = (EMPTY,) * len(CELLS)


class Placement(NamedTuple):
    cell: Cell
    piece: Piece


class End(NamedTuple):
    square: int
    side: int


EXITS = {
    End(SQUARES[read_cell(cell)], side): kind
    for cell, side, kind in (
        ("b1", NORTH, ROAD),
        ("f2", EAST, ROAD),
        ("e6", SOUTH, ROAD),
        ("a5", WEST, ROAD),
        ("e1", NORTH, RAIL),
        ("f5", EAST, RAIL),
        ("b6", SOUTH, RAIL),
        ("a2", WEST, RAIL),
    )
}
NEIGHBOURS = tuple(
    tuple(SQUARES.get(cell.shifted(*step)) for step in ((0, -1), (1, 0), (0, 1), (-1, 0)))
    for cell in CELLS
)
"""By square and side: the square beyond, or None off the grid."""


def with_piece(sheet: Sheet, placement: Placement) -> Sheet:
    square = SQUARES[placement.cell]
    return with_item(sheet, square, placement.piece)


def facing(sheet: Sheet, square: int) -> str:
    """Gives the ends and exits that point at a square, written like a piece."""
    return "".join(
        EXITS.get(End(square, side), BLANK) if beyond is None else sheet[beyond][opposite(side)]
        for side, beyond in enumerate(NEIGHBOURS[square])
    )


@cache
def _clash(piece: Piece, around: str) -> int | None:
    """Gives the first side on which road would meet rail."""
    return next((side for side in SIDES if {piece[side], around[side]} == {ROAD, RAIL}), None)


@cache
def _meets(piece: Piece, around: str) -> bool:
    return any(piece[side] == around[side] != BLANK for side in SIDES)


def fault(sheet: Sheet, placement: Placement) -> Text | None:
    """Gives the rule that forbids drawing this piece here, if one does."""
    cell, piece = placement
    if cell not in SQUARES:
        reason = translate("routes", "{cell} is off the map, which runs from a1 to f6.")
        return reason.fill(cell=str(cell))
    if sheet[SQUARES[cell]] != EMPTY:
        return translate("routes", "{cell} has a piece already.").fill(cell=str(cell))
    around = facing(sheet, SQUARES[cell])
    if (side := _clash(piece, around)) is not None:
        reason = translate(
            "routes", "Road meets only road, and rail only rail. {cell} has {kind} to its {side}."
        )
        return reason.fill(cell=str(cell), kind=KIND_NAMES[around[side]], side=SIDE_NAMES[side])
    if not _meets(piece, around):
        reason = translate(
            "routes", "A piece must meet an exit or an end already drawn. On {cell} it meets none."
        )
        return reason.fill(cell=str(cell))
    return None


@lru_cache(maxsize=64)
def frontier(sheet: Sheet) -> tuple[tuple[Cell, str], ...]:
    """Lists the empty cells that something points at, each with what does."""
    empty = (square for square, piece in enumerate(sheet) if piece == EMPTY)
    return tuple(
        (CELLS[square], around) for square in empty if (around := facing(sheet, square)) != EMPTY
    )


def placements(sheet: Sheet, shape: Piece) -> list[Placement]:
    """Lists every way to draw a shape."""
    return [
        Placement(cell, piece)
        for cell, around in frontier(sheet)
        for piece in rotations(shape)
        if _meets(piece, around) and _clash(piece, around) is None
    ]
