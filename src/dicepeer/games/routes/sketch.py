"""A seat's map as plain text, for the terminal."""

from dicepeer.games.routes.pieces import (
    BLANK,
    EAST,
    EMPTY,
    NORTH,
    OVERPASS,
    RAIL,
    ROAD,
    SHAPE_OF,
    SOUTH,
    WEST,
    Piece,
)
from dicepeer.games.routes.rules import ROUNDS, Move, State
from dicepeer.games.routes.scoring import score
from dicepeer.games.routes.sheet import EXITS, SIZE, End, Sheet
from dicepeer.rules.due import Sight

_UPRIGHT = {ROAD: "H", RAIL: "|", BLANK: " "}
_LEVEL = {ROAD: "==", RAIL: "--", BLANK: "  "}
_KEY = "Road is H and ==, rail is | and --, S is a station and X an overpass."


def sketch(sight: Sight[State, Move | None, Move]) -> str:
    s = sight.state
    drawing = s.drawings[sight.seat or 0]
    scored = score(drawing.sheet)
    return "\n".join(
        [
            *_picture(drawing.sheet),
            _KEY,
            "Score {}: exits {}, road {}, rail {}, off the map {}".format(
                scored.total, *scored.parts
            ),
            f"Round {s.round} of {ROUNDS}. Dice: {' '.join(s.dice)}",
            f"Special pieces: {' '.join(drawing.unspent) or 'none left'}",
        ]
    )


def _picture(sheet: Sheet) -> list[str]:
    """Draws a sheet as text.

    Each square is three lines of five characters, and the exits lie just outside.
    """

    def exit_at(square: int, side: int) -> str:
        return EXITS.get(End(square, side), BLANK)

    def upright(kinds: list[str]) -> str:
        return (" " * 6 + "    ".join(_UPRIGHT[kind] for kind in kinds)).rstrip()

    last_row = range(len(sheet) - SIZE, len(sheet))
    lines = ["      a    b    c    d    e    f", upright([exit_at(n, NORTH) for n in range(SIZE)])]
    for row, first in enumerate(range(0, len(sheet), SIZE), 1):
        pieces = sheet[first : first + SIZE]
        middle = "".join(
            _LEVEL[piece[WEST]] + _centre(piece) + _LEVEL[piece[EAST]] for piece in pieces
        )
        west, east = _LEVEL[exit_at(first, WEST)], _LEVEL[exit_at(first + SIZE - 1, EAST)]
        lines += [
            upright([piece[NORTH] for piece in pieces]),
            f"{row} {west}{middle}{east}".rstrip(),
            upright([piece[SOUTH] for piece in pieces]),
        ]
    return [*lines, upright([exit_at(square, SOUTH) for square in last_row])]


def _centre(piece: Piece) -> str:
    if piece == EMPTY:
        return "."
    if SHAPE_OF[piece] == OVERPASS:
        return "X"
    if ROAD in piece:
        return "S" if RAIL in piece else "#"
    return "+"
