"""The pieces, each written as its north, east, south and west sides, and the dice that bear them.

A shape is a piece as its die shows it, before it is turned.
"""

from functools import cache
from typing import TypeAlias

from dicepeer.rules.dice import Die, even_die
from dicepeer.rules.text import translate

Piece: TypeAlias = str

ROAD, RAIL, BLANK = "r", "t", "-"
NORTH, EAST, SOUTH, WEST = SIDES = range(4)
EMPTY = BLANK * len(SIDES)
OVERPASS = "rtrt"

_PLAIN_DIE = even_die(("r-r-", "rr--", "rrr-", "t-t-", "tt--", "ttt-"))
_MIXED_DIE = Die((OVERPASS, "r-t-", "rt--", "tr--"), (2, 2, 1, 1))
DICE = (_PLAIN_DIE, _PLAIN_DIE, _PLAIN_DIE, _MIXED_DIE)
SPECIALS = ("rrrr", "tttt", "rrtt")

NAMES = {
    "r-r-": translate("routes", "straight road"),
    "rr--": translate("routes", "road bend"),
    "rrr-": translate("routes", "road junction"),
    "t-t-": translate("routes", "straight rail"),
    "tt--": translate("routes", "rail bend"),
    "ttt-": translate("routes", "rail junction"),
    OVERPASS: translate("routes", "overpass"),
    "r-t-": translate("routes", "straight station"),
    "rt--": translate("routes", "left-hand station"),
    "tr--": translate("routes", "right-hand station"),
    "rrrr": translate("routes", "crossroads"),
    "tttt": translate("routes", "rail crossing"),
    "rrtt": translate("routes", "grand station"),
}
KIND_NAMES = {ROAD: translate("routes", "road"), RAIL: translate("routes", "rail")}
SIDE_NAMES = (
    translate("routes", "north"),
    translate("routes", "east"),
    translate("routes", "south"),
    translate("routes", "west"),
)


def opposite(side: int) -> int:
    return (side + 2) % len(SIDES)


def turned(piece: Piece, quarters: int) -> Piece:
    """Turns a piece clockwise."""
    cut = -quarters % len(SIDES)
    return piece[cut:] + piece[:cut]


@cache
def rotations(shape: Piece) -> tuple[Piece, ...]:
    """Lists the different ways that a shape can lie, by quarter turns from none."""
    return tuple(dict.fromkeys(turned(shape, quarters) for quarters in SIDES))


SHAPE_OF = {piece: shape for shape in NAMES for piece in rotations(shape)}


def is_station(piece: Piece) -> bool:
    return ROAD in piece and RAIL in piece and SHAPE_OF[piece] != OVERPASS


@cache
def joined_to(piece: Piece, side: int) -> tuple[int, ...]:
    """Gives the ends that a route entering by this side can reach, that side among them."""
    if SHAPE_OF[piece] == OVERPASS:
        return side, opposite(side)
    return tuple(other for other in SIDES if piece[other] != BLANK)
