"""What a sheet is worth: its largest network, its longest road and rail, and its stray ends."""

from dataclasses import dataclass
from functools import lru_cache

from dicepeer.games.routes.longest import longest_route
from dicepeer.games.routes.pieces import BLANK, EMPTY, RAIL, ROAD, SIDES, joined_to, opposite
from dicepeer.games.routes.sheet import CELLS, EXITS, NEIGHBOURS, End, Sheet

EXIT_POINTS = 4
STRAY_POINTS = -2

_CLOSED_EDGE = tuple(
    End(square, side)
    for square in range(len(CELLS))
    for side in SIDES
    if NEIGHBOURS[square][side] is None and (square, side) not in EXITS
)


@dataclass(frozen=True, slots=True)
class Network:
    """All that is joined to an exit. Until a piece meets it, an exit is a network by itself."""

    exits: frozenset[End]
    squares: frozenset[int]
    openings: frozenset[int]
    """The empty squares that its ends point at."""

    @property
    def points(self) -> int:
        return EXIT_POINTS * (len(self.exits) - 1)


@dataclass(frozen=True, slots=True)
class Score:
    largest: Network
    road: tuple[int, ...]
    rail: tuple[int, ...]
    strays: tuple[End, ...]

    @property
    def parts(self) -> tuple[int, int, int, int]:
        return self.largest.points, len(self.road), len(self.rail), STRAY_POINTS * len(self.strays)

    @property
    def total(self) -> int:
        return sum(self.parts)


@lru_cache(maxsize=256)
def score(sheet: Sheet) -> Score:
    return Score(
        largest=networks(sheet)[0],
        road=longest_route(sheet, ROAD),
        rail=longest_route(sheet, RAIL),
        strays=tuple(end for end in _CLOSED_EDGE if sheet[end.square][end.side] != BLANK),
    )


@lru_cache(maxsize=16)
def networks(sheet: Sheet) -> tuple[Network, ...]:
    """Lists a sheet's networks, those with the most exits first."""
    found: list[Network] = []
    joined: set[End] = set()
    for way_in in EXITS:
        if way_in not in joined:
            found.append(_network_from(sheet, way_in))
            joined |= found[-1].exits
    return tuple(sorted(found, key=lambda network: -len(network.exits)))


def _network_from(sheet: Sheet, way_in: End) -> Network:
    ends: set[tuple[int, int]] = set()
    openings = set()
    entries: list[tuple[int, int]] = [way_in]
    while entries:
        square, side = entry = entries.pop()
        piece = sheet[square]
        if piece == EMPTY:
            openings.add(square)
        elif piece[side] != BLANK and entry not in ends:
            for way_out in joined_to(piece, side):
                ends.add((square, way_out))
                if (beyond := NEIGHBOURS[square][way_out]) is not None:
                    entries.append((beyond, opposite(way_out)))
    exits = frozenset(end for end in EXITS if end in ends or end == way_in)
    return Network(exits, frozenset(square for square, _ in ends), frozenset(openings))
