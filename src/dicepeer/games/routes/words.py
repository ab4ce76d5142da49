"""A map in words, for those who cannot see it."""

from functools import cache

from dicepeer.games.routes.pieces import BLANK, KIND_NAMES, NAMES, SHAPE_OF, SIDE_NAMES, Piece
from dicepeer.games.routes.sheet import CELLS, EXITS
from dicepeer.rules.grid import Cell
from dicepeer.rules.text import Text, translate


def ends(piece: Piece) -> Text:
    """Describes a piece as it lies: "Ends: road north, rail east"."""
    listed = tuple(_end(kind, side) for side, kind in enumerate(piece) if kind != BLANK)
    return translate("routes", "Ends: {ends}").fill(ends=listed)


@cache
def lying(piece: Piece) -> Text:
    text = translate("routes", "{piece}. {ends}")
    return text.fill(piece=NAMES[SHAPE_OF[piece]], ends=ends(piece))


def drawn(cell: Cell, piece: Piece) -> Text:
    text = translate("routes", "{cell}: {piece}. {ends}")
    return text.fill(cell=str(cell), piece=NAMES[SHAPE_OF[piece]], ends=ends(piece))


def _end(kind: str, side: int) -> Text:
    return translate("routes", "{kind} {side}").fill(kind=KIND_NAMES[kind], side=SIDE_NAMES[side])


@cache
def exits() -> Text:
    text = translate("routes", "{route} of {cell}")
    listed = (
        text.fill(route=_end(kind, end.side), cell=str(CELLS[end.square]))
        for end, kind in EXITS.items()
    )
    return translate("routes", "Exits: {exits}").fill(exits=tuple(listed))
