"""The rules of Knucklebones, in the order of play."""

from dataclasses import dataclass, replace
from typing import TypeAlias

from dicepeer.games.knucklebones.grid import (
    EMPTY,
    SIZE,
    Grid,
    in_hand,
    open_columns,
    total,
    with_die,
    without_face,
)
from dicepeer.rules.about import Options
from dicepeer.rules.dice import Faces, d6
from dicepeer.rules.due import Announce, Choose, Due, Over, Roll
from dicepeer.rules.errors import Illegal
from dicepeer.rules.seats import Seat, places_by, seat_after, seats_after
from dicepeer.rules.text import Text, translate
from dicepeer.rules.tuples import with_item


@dataclass(frozen=True, slots=True)
class Place:
    column: int
    """From 0, though the notation counts from 1."""


@dataclass(frozen=True, slots=True)
class Cell:
    seat: Seat
    column: int
    row: int


@dataclass(frozen=True, slots=True)
class State:
    grids: tuple[Grid, ...]
    playing: frozenset[Seat]
    round: int = 1
    seat: Seat = 0
    face: int = 0
    """The die that was rolled this turn, if it has been."""
    last: Cell | None = None


@dataclass(frozen=True, slots=True)
class Hit:
    """What one opponent loses. Its total can even rise, if dice slide into a row."""

    seat: Seat
    rows: tuple[int, ...]
    change: int


@dataclass(frozen=True, slots=True)
class Knocked:
    seat: Seat
    column: int
    hits: tuple[Hit, ...]


Next: TypeAlias = Due[State, None, Place]


def start(seats: int, _: Options) -> Next:
    return roll(State((EMPTY,) * seats, frozenset(range(seats))))


def roll(s: State) -> Next:
    return Roll(s, s.seat, d6(1), landed)


def landed(s: State, faces: Faces) -> Next:
    return Choose(replace(s, face=faces[0]), s.seat, placements, place)


def placements(s: State) -> list[Place]:
    return [Place(column) for column in open_columns(s.grids[s.seat])]


def refusal(s: State, column: int) -> Text | None:
    if column not in range(SIZE):
        return translate("knucklebones", "The columns are 1, 2 and 3.")
    if column not in open_columns(s.grids[s.seat]):
        return translate("knucklebones", "That column is full. A column holds three dice.")
    return None


def place(s: State, move: Place) -> Next:
    if reason := refusal(s, move.column):
        raise Illegal(reason)
    grid = s.grids[s.seat]
    grids = with_item(s.grids, s.seat, with_die(grid, move.column, s.face))
    s = replace(s, grids=grids, last=Cell(s.seat, move.column, len(grid[move.column])))
    if struck := hits(s, move.column):
        return Announce(s, Knocked(s.seat, move.column, struck), knock_out)
    return next_turn(s)


def hits(s: State, column: int) -> tuple[Hit, ...]:
    """Lists the dice of every opponent that match the rolled one in this column."""
    found = []
    for seat in seats_after(s.seat, s.playing):
        grid = s.grids[seat]
        if rows := tuple(row for row, die in enumerate(grid[column]) if die == s.face):
            found.append(Hit(seat, rows, total(without_face(grid, column, s.face)) - total(grid)))
    return tuple(found)


def knock_out(s: State) -> Next:
    assert s.last is not None
    grids = [*s.grids]
    for seat in s.playing - {s.seat}:
        grids[seat] = without_face(grids[seat], s.last.column, s.face)
    return next_turn(replace(s, grids=tuple(grids)))


def next_turn(s: State) -> Next:
    s = replace(s, face=0)
    if len(s.playing) < 2 or not in_hand(s.grids[s.seat]):
        return Over(s, places_by(scores(s)))
    seat = seat_after(s.seat, s.playing)
    return roll(replace(s, seat=seat, round=s.round + (seat < s.seat)))


def leave(position: Next, seats: frozenset[Seat]) -> Next:
    s = replace(position.state, playing=position.state.playing - seats)
    return next_turn(s) if s.seat in seats or len(s.playing) < 2 else replace(position, state=s)


def in_play(s: State) -> frozenset[Seat]:
    return s.playing


def scores(s: State) -> tuple[int, ...]:
    return tuple(map(total, s.grids))
