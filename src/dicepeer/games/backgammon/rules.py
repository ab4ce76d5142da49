"""The rules of backgammon, in the order of play. How checkers move is in `board` and `turn`."""

from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import NamedTuple, TypeAlias

from dicepeer.games.backgammon.board import (
    CHECKERS,
    HOME,
    OFF,
    OPENING,
    Sides,
    opposite,
    pack,
    rearmost,
    results,
    strides,
    taken,
    unpack,
)
from dicepeer.games.backgammon.turn import Turn, spelled_out
from dicepeer.rules.about import Options
from dicepeer.rules.dice import D6, Faces, d6
from dicepeer.rules.due import Announce, Choose, Due, Over, Roll
from dicepeer.rules.duels import SEATS
from dicepeer.rules.plays import Blocked, Play
from dicepeer.rules.seats import Seat, places_by

DICE = d6(2)


class Played(NamedTuple):
    seat: Seat
    before: Sides
    dice: Faces
    play: Play


@dataclass(frozen=True, slots=True)
class State:
    sides: Sides
    """The side of `seat`, and then the other."""
    seat: Seat = 0
    turn: int = 0
    """0 until the opening roll is decided."""
    roll: Faces = ()
    """As it fell. It stays until the next one does."""
    playing: frozenset[Seat] = SEATS
    last: Played | None = field(default=None, compare=False)
    """Only shown: two ways of playing a roll may reach one and the same position."""


class Margin(IntEnum):
    SINGLE = 1
    GAMMON = 2
    BACKGAMMON = 3


@dataclass(frozen=True, slots=True)
class Tied:
    pass


@dataclass(frozen=True, slots=True)
class Won:
    seat: Seat
    margin: Margin


Next: TypeAlias = Due[State, None, Play]


def start(_seats: int, _options: Options) -> Next:
    return roll_to_open(State((OPENING, OPENING)))


def roll_to_open(s: State) -> Next:
    return Roll(s, None, DICE, opened)


def opened(s: State, faces: Faces) -> Next:
    if faces[0] == faces[1]:
        return Announce(replace(s, roll=faces), Tied(), roll_to_open)
    return landed(replace(s, seat=faces.index(max(faces)), turn=1), faces)


def landed(s: State, faces: Faces) -> Next:
    s = State(s.sides, s.seat, s.turn, faces, s.playing, s.last)
    if not results(s.sides, numbers(faces)):
        return Announce(s, Blocked(s.seat), next_turn)
    return Choose(s, s.seat, plays, move)


def numbers(roll: Faces) -> Faces:
    """Gives the numbers to play from a roll, highest first: two moves, or four on doubles."""
    first, second = roll
    return roll * 2 if first == second else roll if first > second else (second, first)


def plays(s: State) -> list[Play]:
    return list(results(s.sides, numbers(s.roll)).values())


def move(s: State, play: Play) -> Next:
    dice = numbers(s.roll)
    if play not in results(s.sides, dice).values():
        play = spelled_out(Turn(s.seat, dice, (), s.sides), play).play
    sides = unpack(taken(pack(s.sides), play), s.sides)
    s = State(sides, s.seat, s.turn, s.roll, s.playing, Played(s.seat, s.sides, dice, play))
    if sides[0][OFF] == CHECKERS:
        return Announce(s, Won(s.seat, margin(sides)), end)
    return next_turn(s)


def next_turn(s: State) -> Next:
    """A seat rolls even when it is shut out."""
    seat = 1 - s.seat
    return Roll(
        State(s.sides[::-1], seat, s.turn + 1, s.roll, s.playing, s.last), seat, DICE, landed
    )


def shut_out(s: State) -> bool:
    """Says whether no roll at all would let the seat move."""
    return not any(any(strides(pack(s.sides), die)) for die in D6.faces)


def margin(sides: Sides) -> Margin:
    loser = sides[1]
    if loser[OFF]:
        return Margin.SINGLE
    return Margin.BACKGAMMON if opposite(rearmost(loser)) < HOME.stop else Margin.GAMMON


def end(s: State) -> Next:
    return Over(s, places_by(scores(s)))


def leave(position: Next, seats: frozenset[Seat]) -> Next:
    return end(replace(position.state, playing=position.state.playing - seats))


def by_seat(s: State) -> Sides:
    return s.sides[::-1] if s.seat else s.sides


def in_play(s: State) -> frozenset[Seat]:
    return s.playing


def scores(s: State) -> tuple[int, ...]:
    return tuple(side[OFF] for side in by_seat(s))
