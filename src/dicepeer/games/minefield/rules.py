"""The rules of Minefield, in the order of play. No app ever holds a board: each dig is a roll."""

from dataclasses import dataclass, replace
from typing import TypeAlias

from dicepeer.games.minefield.field import MINE, SIZE, Field, Find, dig_die
from dicepeer.rules.about import Options
from dicepeer.rules.dice import D6, Faces, d6, even_die
from dicepeer.rules.due import Announce, Choose, Deadline, Due, Over, Roll
from dicepeer.rules.errors import Illegal
from dicepeer.rules.grid import Cell
from dicepeer.rules.seats import Seat, places_by, seat_after
from dicepeer.rules.text import translate
from dicepeer.rules.tuples import with_item

BASE_MINES = 8


@dataclass(frozen=True, slots=True)
class Dig:
    cell: Cell


@dataclass(frozen=True, slots=True)
class Bank:
    pass


Move: TypeAlias = Dig | Bank


@dataclass(frozen=True, slots=True)
class State:
    clock: int
    banked: tuple[int, ...]
    playing: frozenset[Seat]
    board: int = 0
    """How many boards have begun."""
    field: Field = Field(0)  # noqa: RUF009 (it is frozen)
    seat: Seat | None = None
    """None between boards, when the field is the one just finished."""
    lit: Cell | None = None
    """Where the latest turn's row and column cross."""
    lines_due: bool = False
    pile: int = 0
    last_dig: Cell | None = None
    idle: frozenset[Seat] = frozenset()
    """Those who have banked without digging, since anyone last dug."""


@dataclass(frozen=True, slots=True)
class Struck:
    seat: Seat
    lost: int


@dataclass(frozen=True, slots=True)
class Banked:
    seat: Seat
    points: int


@dataclass(frozen=True, slots=True)
class BoardEnded:
    cleared: bool


Next: TypeAlias = Due[State, None, Move]


def start(seats: int, options: Options) -> Next:
    return next_board(State(int(options["clock"]), (0,) * seats, frozenset(range(seats))))


def next_board(s: State) -> Next:
    s = replace(s, seat=None, lit=None, lines_due=False, pile=0, idle=frozenset())
    if s.board == len(s.banked) or len(s.playing) < 2:
        return Over(s, places_by(s.banked))
    return Roll(s, None, d6(len(s.playing)), lay_mines)


def lay_mines(s: State, faces: Faces) -> Next:
    average = (2 * sum(faces) + len(faces)) // (2 * len(faces))  # rounded half up
    opener = s.board if s.board in s.playing else seat_after(s.board, s.playing)
    field = Field(BASE_MINES + average)
    return open_turn(replace(s, board=s.board + 1, field=field, last_dig=None), opener)


def open_turn(s: State, seat: Seat) -> Next:
    before = (s.lit.row + 1, s.lit.column + 1) if s.lit else (0, 0)
    dice = tuple(even_die(face for face in D6.faces if face != line) for line in before)
    return Roll(replace(s, seat=seat, pile=0, lines_due=True), seat, dice, light_lines)


def light_lines(s: State, faces: Faces) -> Next:
    row, column = faces
    return ask(replace(s, lit=Cell(column - 1, row - 1), lines_due=False))


def ask(s: State) -> Next:
    deadline: Deadline[Move] | None = Deadline(s.clock, Bank()) if s.clock else None
    return Choose(s, digger(s), moves, dig_or_bank, deadline)


def moves(s: State) -> list[Move]:
    return [*map(Dig, s.field.covered), Bank()]


def dig_or_bank(s: State, move: Move) -> Next:
    if isinstance(move, Bank):
        idle = frozenset() if s.pile else s.idle | {digger(s)}
        return Announce(replace(s, idle=idle), Banked(digger(s), s.pile), bank)
    if not move.cell.within(SIZE):
        raise Illegal(translate("minefield", "The field runs from a1 to f6."))
    if move.cell in s.field.dug:
        reason = translate("minefield", "{cell} has been dug already.")
        raise Illegal(reason.fill(cell=str(move.cell)))
    s = replace(s, last_dig=move.cell, idle=frozenset())
    return Roll(s, s.seat, (dig_die(s.field, move.cell),), turn_up)


def worth(lit: Cell | None, cell: Cell) -> int:
    return 1 + (cell.row == lit.row) + (cell.column == lit.column) if lit else 1


def turn_up(s: State, finds: tuple[Find, ...]) -> Next:
    assert s.last_dig is not None
    cell, (find,) = s.last_dig, finds
    s = replace(s, field=s.field.with_find(cell, find))
    if find == MINE:
        return Announce(s, Struck(digger(s), s.pile), next_turn)
    s = replace(s, pile=s.pile + worth(s.lit, cell))
    return Announce(s, Banked(digger(s), s.pile), bank) if s.field.cleared else ask(s)


def bank(s: State) -> Next:
    seat = digger(s)
    return next_turn(replace(s, banked=with_item(s.banked, seat, s.banked[seat] + s.pile)))


def next_turn(s: State) -> Next:
    s = replace(s, pile=0)
    if len(s.playing) < 2:
        return next_board(s)
    if s.field.cleared or s.idle >= s.playing:
        return Announce(s, BoardEnded(s.field.cleared), next_board)
    return open_turn(s, seat_after(digger(s), s.playing))


def leave(position: Next, seats: frozenset[Seat]) -> Next:
    s = replace(position.state, playing=position.state.playing - seats)
    if s.seat is None:
        return next_board(s)
    if s.seat in seats or len(s.playing) < 2:
        return next_turn(replace(s, last_dig=None))
    return replace(position, state=s)


def digger(s: State) -> Seat:
    assert s.seat is not None
    return s.seat


def in_play(s: State) -> frozenset[Seat]:
    return s.playing


def scores(s: State) -> tuple[int, ...]:
    return s.banked
