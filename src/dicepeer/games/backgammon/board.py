"""The checkers, and every play that a roll allows them.

Finding plays is nearly all the work of a game, so it is done on a `Packed` board: one integer,
seen from the mover's side, with a byte for each place. A step is then an addition, a few
operations test all 25 starts at once, and equal positions are equal numbers.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import compress
from typing import TypeAlias

from dicepeer.rules.dice import D6, Faces
from dicepeer.rules.plays import Hop, Place, Play

CHECKERS = 15
OFF, BAR = 0, 25
PLACES = range(OFF, BAR + 1)
POINTS = range(1, BAR)
HOME = range(1, 7)

Side: TypeAlias = bytes
"""How many checkers a seat has on each place, in its own numbering."""
Sides: TypeAlias = tuple[Side, Side]
"""The mover's side, and then the other."""
Packed: TypeAlias = int
Stride: TypeAlias = tuple[Hop, int, int]
"""A step. It takes a packed board to `(board + second) & third`."""


def side_of(checkers: Mapping[Place, int]) -> Side:
    """Makes a side from the checkers on each place.

    The checkers that are not named have been borne off.
    """
    return bytes([CHECKERS - sum(checkers.values()), *(checkers.get(p, 0) for p in PLACES[1:])])


OPENING = side_of({24: 2, 13: 5, 8: 3, 6: 5})


def opposite(point: Place) -> Place:
    """Gives the other seat's number for a point."""
    return BAR - point


def pips(side: Side) -> int:
    return sum(place * count for place, count in enumerate(side))


def rearmost(side: Side) -> Place:
    return len(side.rstrip(b"\0")) - 1


def is_race(sides: Sides) -> bool:
    """Says whether the sides have passed each other, so that nothing can be hit or blocked."""
    return rearmost(sides[0]) < opposite(rearmost(sides[1]))


# The parts of a place's byte. Adding 15 to a count carries into `_HELD` unless the count is 0.
_COUNT, _HELD, _OPEN, _BLOT = 0x0F, 0x10, 0x20, 0x40


def _at(places: Iterable[Place], byte: int) -> int:
    return sum(byte << 8 * place for place in places)


_SIZE = len(PLACES)
_COUNTS, _BLOTS = _at(PLACES, _COUNT), _at(POINTS, _BLOT)
_HELD_AT = [_at([place], _HELD) for place in PLACES]
_HELD_UP_TO = [_at(range(1, place + 1), _HELD) for place in PLACES]
_FACING = bytes([_OPEN, _OPEN | _BLOT]).ljust(256, b"\0")
"""Translates a count of enemy checkers into what the mover finds on their point."""
_ONE_AT = [_at([place], 1) for place in PLACES]
_HITTING = [~_at([place], _BLOT) for place in PLACES]


def _stride(start: Place, die: int) -> Stride:
    end = max(start - die, OFF)
    return Hop(start, end), _ONE_AT[end] - _ONE_AT[start], _HITTING[end]


_STRIDES = {die: [_stride(start, die) for start in reversed(PLACES)] for die in D6.faces}


def pack(sides: Sides) -> Packed:
    mine, theirs = sides
    facing = int.from_bytes(theirs[1:BAR].translate(_FACING), "big") << 8
    return int.from_bytes(mine, "little") | facing


def unpack(board: Packed, before: Sides) -> Sides:
    """Gives the sides that a play leaves, given those that it began from."""
    theirs = before[1]
    if hit := (pack(before) ^ board) & _BLOTS:
        # Read from its far end, their side is numbered like the mover's, with its bar lowest.
        rest = int.from_bytes(theirs, "big") - hit // _BLOT + hit.bit_count()
        theirs = rest.to_bytes(_SIZE, "big")
    return (board & _COUNTS).to_bytes(_SIZE, "little"), theirs


def taken(board: Packed, play: Play) -> Packed:
    """Gives the board after steps that are known to be legal."""
    for start, end in play:
        board = (board + _ONE_AT[end] - _ONE_AT[start]) & _HITTING[end]
    return board


def strides(board: Packed, die: int, farthest: Place = BAR) -> Iterator[Stride]:
    """Lists each step that this die allows from no farther than a place, farthest first."""
    held = (board + _COUNTS) & _HELD_UP_TO[BAR]
    able = board << 8 * die - 1  # lays each point's `_OPEN` over `_HELD` of the start for it
    if held >= _HELD_AT[BAR]:
        held = _HELD_AT[BAR]
    elif held < _HELD_AT[HOME.stop]:
        able |= _HELD_AT[min(die, held.bit_length() // 8)]
    return compress(_STRIDES[die], (held & able & _HELD_UP_TO[farthest]).to_bytes(_SIZE, "big"))


def _opened(board: Packed, die: int) -> dict[Packed, Play]:
    return {(board + shift) & keep: (hop,) for hop, shift, keep in strides(board, die)}


def _extended(plays: dict[Packed, Play], die: int) -> dict[Packed, Play]:
    """Adds a step to each play.

    Any legal play is legal with its farthest step first, so no other order is tried.
    """
    return {
        (board + shift) & keep: (*play, hop)
        for board, play in plays.items()
        for hop, shift, keep in strides(board, die, play[-1].start)
    }


@lru_cache(maxsize=16)
def results(sides: Sides, dice: Faces) -> dict[Packed, Play]:
    """Gives each position that a legal play leads to, with one such play.

    The dice are highest first.
    """
    board, high, low = pack(sides), dice[0], dice[-1]
    by_high = _opened(board, high)
    if high != low:
        by_low = _opened(board, low)
        return _extended(by_low, high) | _extended(by_high, low) or by_high or by_low
    plays = by_high
    for die in dice[1:]:
        if not (longer := _extended(plays, die)):
            break
        plays = longer
    return plays
