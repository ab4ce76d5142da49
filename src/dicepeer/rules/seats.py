"""Seats, the order of turns, and places."""

from collections.abc import Collection, Sequence
from typing import TypeAlias

Seat: TypeAlias = int
Places: TypeAlias = tuple[int, ...]


def seats_after(seat: Seat, among: Collection[Seat]) -> tuple[Seat, ...]:
    """Gives the other seats of `among`, going round the table from the one after `seat`."""
    return seats_from(seat, [s for s in among if s != seat])


def seats_from(seat: Seat, among: Collection[Seat]) -> tuple[Seat, ...]:
    """Gives the seats of `among`, going round the table from `seat` itself."""
    return tuple(sorted(among, key=lambda s: (s < seat, s)))


def seat_after(seat: Seat, among: Collection[Seat]) -> Seat:
    return (*seats_after(seat, among), seat)[0]


def places_by(merits: Sequence[int] | Sequence[tuple[int, ...]]) -> Places:
    """Ranks the highest merit first. Equal merits share a place: 1, 1, 3."""
    best_first: list[object] = [*sorted(merits, reverse=True)]
    return tuple(best_first.index(merit) + 1 for merit in merits)
