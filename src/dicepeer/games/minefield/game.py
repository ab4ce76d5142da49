"""Minefield in words, its notation and its sentences, joined to its rules."""

from collections.abc import Iterator, Sequence

from dicepeer.games.minefield import ABOUT, rules
from dicepeer.games.minefield.rules import Bank, Banked, BoardEnded, Dig, Move, State, Struck
from dicepeer.rules.due import Sight
from dicepeer.rules.events import Line, Rolled, Tone
from dicepeer.rules.game import Game
from dicepeer.rules.grid import read_cell
from dicepeer.rules.notation import not_a_move, write_faces
from dicepeer.rules.spotlight import Spotlight
from dicepeer.rules.text import translate

_ENDED = Spotlight(translate("minefield", "The board is over"))


def read(words: Sequence[str]) -> Move:
    match words:
        case ["dig", cell]:
            return Dig(read_cell(cell))
        case ["bank"]:
            return Bank()
    raise not_a_move(words, "dig c4", "bank")


def write(move: Move) -> str:
    return f"dig {move.cell}" if isinstance(move, Dig) else "bank"


def describe(what: object, before: State, sight: Sight[State, None, Move]) -> Iterator[Line]:
    s, cell = sight.state, str(before.last_dig)
    match what:
        case Rolled(None, faces):
            heading = translate("minefield", "Board {board}").fill(board=s.board)
            yield Line(heading, tone=Tone.HEADING)
            text = translate("minefield", "The dice show {faces}, so there are {mines} mines.")
            yield Line(text.fill(faces=write_faces(faces), mines=s.field.mines))
        case Rolled(int(seat), (row, _)):
            text = translate("minefield", "{name} lit row {row} and column {column}.")
            yield Line.of(seat, text.fill(row=row, column=str(s.lit)[0]))
        case Rolled(int(seat), (int(count),)):
            text = translate("minefield", "{name} dug {cell}: %n mines near.", None, count)
            yield Line.of(seat, text.fill(cell=cell))
        case Struck(seat, 0):
            text = translate("minefield", "{name} struck a mine at {cell}.")
            yield Line.of(seat, text.fill(cell=cell), Tone.BAD)
        case Struck(seat, lost):
            text = translate("minefield", "{name} struck a mine at {cell}, and lost {points}.")
            yield Line.of(seat, text.fill(cell=cell, points=lost), Tone.BAD)
        case Banked(seat, 0):
            text = translate("minefield", "{name} did not dig.")
            yield Line.of(seat, text)
        case Banked(seat, points):
            text = translate("minefield", "{name} banked {points} and has {total}.")
            yield Line.of(seat, text.fill(points=points, total=s.banked[seat]), Tone.GOOD)
        case BoardEnded(cleared=True):
            yield Line(translate("minefield", "Every safe cell is dug."), None, Tone.STRONG, _ENDED)
        case BoardEnded():
            yield Line(
                translate("minefield", "Nobody dug, so the board ends."), None, Tone.STRONG, _ENDED
            )


GAME: Game[State, None, Move] = Game(
    ABOUT, rules.start, rules.leave, rules.in_play, rules.scores, None, read, write, describe
)
