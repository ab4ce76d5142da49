"""The path, and how one piece moves along it. Each seat numbers the squares along its own."""

from bisect import insort
from enum import Enum, auto
from typing import TypeAlias

PIECES = 7
START, HOME = 0, 15
SHARED = range(5, 13)
ROSETTES = frozenset({4, 8, 14})
REFUGE = 8

Pieces: TypeAlias = tuple[int, ...]
"""Where one seat's pieces are, in ascending order."""


class Obstacle(Enum):
    NO_PIECE = auto()
    OVERSHOOTS = auto()
    OWN_PIECE = auto()
    REFUGE_HELD = auto()


def obstacle(own: Pieces, other: Pieces, origin: int, roll: int) -> Obstacle | None:
    to = origin + roll
    if origin not in own or origin == HOME:
        return Obstacle.NO_PIECE
    if to > HOME:
        return Obstacle.OVERSHOOTS
    if to in own and to != HOME:
        return Obstacle.OWN_PIECE
    if to == REFUGE and to in other:
        return Obstacle.REFUGE_HELD
    return None


def origins(own: Pieces, other: Pieces, roll: int) -> list[int]:
    """Lists the squares from which a piece can move."""
    return [at for at in dict.fromkeys(own) if roll and not obstacle(own, other, at, roll)]


def can_move(own: Pieces, other: Pieces, roll: int) -> bool:
    """Says whether any piece can move.

    Mostly the hindmost piece can, and then no other need be tried.
    """
    return roll > 0 and (not obstacle(own, other, own[0], roll) or bool(origins(own, other, roll)))


def captures(other: Pieces, to: int) -> bool:
    return to in SHARED and to in other


def moved(own: Pieces, other: Pieces, origin: int, to: int) -> tuple[Pieces, Pieces]:
    return _shifted(own, origin, to), _shifted(other, to, START) if captures(other, to) else other


def _shifted(pieces: Pieces, origin: int, to: int) -> Pieces:
    rest = [*pieces]
    rest.remove(origin)
    insort(rest, to)
    return tuple(rest)
