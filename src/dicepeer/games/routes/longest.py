"""The longest route of one kind on a sheet: a longest simple path, by branch and bound.

A set of squares is an integer with a bit for each, so that a whole set takes a step at once.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from dicepeer.games.routes.pieces import EAST, NORTH, SOUTH, WEST
from dicepeer.games.routes.sheet import CELLS, NEIGHBOURS, SIZE, Sheet

_DARK = sum(1 << square for square, cell in enumerate(CELLS) if (cell.column + cell.row) % 2)


class Ways(NamedTuple):
    """The squares that are linked to the one east of them, and to the one south."""

    east: int
    south: int

    def steps(self, squares: int) -> tuple[int, int, int, int]:
        """Says where one step from these squares leads, in each direction."""
        east, south = self
        return (
            (squares & east) << 1,
            (squares >> 1) & east,
            (squares & south) << SIZE,
            (squares >> SIZE) & south,
        )

    def beside(self, squares: int) -> int:
        east, west, south, north = self.steps(squares)
        return east | west | south | north

    def reach(self, start: int, free: int) -> int:
        """Gives all that can be reached from `start` by free squares."""
        while (wider := start | self.beside(start) & free) != start:
            start = wider
        return start


def longest_route(sheet: Sheet, kind: str) -> tuple[int, ...]:
    """Gives the squares of the longest route of a kind, from one end to the other."""
    squares = east = south = 0
    for square, piece in enumerate(sheet):
        if kind in piece:
            squares |= 1 << square
            _, right, below, _ = NEIGHBOURS[square]
            if right is not None and piece[EAST] == kind == sheet[right][WEST]:
                east |= 1 << square
            if below is not None and piece[SOUTH] == kind == sheet[below][NORTH]:
                south |= 1 << square
    best: tuple[int, ...] = ()
    while squares.bit_count() > len(best):
        part = Ways(east, south).reach(squares & -squares, squares)
        best = max(best, _longest_within(part, Ways(east & part, south & part)), key=len)
        squares ^= part
    return best


@lru_cache(maxsize=4096)
def _longest_within(squares: int, ways: Ways) -> tuple[int, ...]:
    best: tuple[int, ...] = ()
    arrivals: dict[tuple[int, int], int] = {}
    """For a square and what lies open beyond it, the longest route that has come there."""

    def extend(route: tuple[int, ...], heads: int, free: int) -> None:
        nonlocal best
        best = max(best, route, key=len)
        for head in _each(heads):
            ahead = ways.reach(head, free)
            outdone = arrivals.get((head, ahead), -1) >= len(route)
            if not outdone and len(route) + _at_most(ways, head, ahead) > len(best):
                arrivals[head, ahead] = len(route)
                rest = ahead ^ head
                extend((*route, head.bit_length() - 1), ways.beside(head) & rest, rest)

    extend((), squares, squares)
    return best


def _at_most(ways: Ways, head: int, ahead: int) -> int:
    """Bounds the length that a route can still add.

    A route can enter only one dead end, and it alternates the colours of a chessboard.
    """
    a, b, c, d = ways.steps(ahead)
    through = ahead & (head | a & b | c & d | (a | b) & (c | d))
    own_colour = _DARK if head & _DARK else ~_DARK
    same, other = (through & own_colour).bit_count(), (through & ~own_colour).bit_count()
    return min(2 * same, 2 * other + 1) + (through != ahead)


def _each(squares: int) -> Iterator[int]:
    while squares:
        yield (lowest := squares & -squares)
        squares ^= lowest
