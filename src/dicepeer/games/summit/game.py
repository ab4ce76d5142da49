"""Summit in words, its notation and its sentences, joined to its rules."""

from collections.abc import Iterator, Sequence

from dicepeer.games.summit import ABOUT, rules
from dicepeer.games.summit.mountain import Sums
from dicepeer.games.summit.rules import Advance, Busted, Decision, Move, State, Stopped
from dicepeer.rules.due import Sight
from dicepeer.rules.events import Line, Moved, Rolled, Tone
from dicepeer.rules.game import Game
from dicepeer.rules.notation import not_a_move, read_number, write_faces
from dicepeer.rules.text import Text, translate


def read(words: Sequence[str]) -> Move:
    match words:
        case ["advance", *columns] if len(columns) in (1, 2):
            return Advance(tuple(sorted(map(read_number, columns))))
        case ["roll" | "stop" as word]:
            return Decision(word)
    raise not_a_move(words, "advance 6 8", "advance 7", "roll", "stop")


def write(move: Move) -> str:
    return f"advance {write_faces(move.columns)}" if isinstance(move, Advance) else move.value


def in_words(columns: Sums) -> Text | int:
    if len(columns) == 1:
        return columns[0]
    low, high = columns
    if low == high:
        return translate("summit", "{column} twice").fill(column=low)
    return translate("summit", "{low} and {high}").fill(low=low, high=high)


def describe(what: object, before: State, _: Sight[State, None, Move]) -> Iterator[Line]:
    seat = before.seat
    match what:
        case Rolled(faces=faces):
            if not before.roll:
                heading = translate("summit", "{name}, round {round}")
                yield Line.of(seat, heading.fill(round=before.round), Tone.HEADING)
            text = translate("summit", "{name} rolled {faces}.")
            yield Line.of(seat, text.fill(faces=write_faces(sorted(faces))))
        case Moved(move=Advance(columns)):
            text = translate("summit", "{name} climbed {columns}.")
            yield Line.of(seat, text.fill(columns=in_words(columns)))
        case Busted(steps=0):
            text = translate("summit", "Bust! {name} has no column to play.")
            yield Line.of(seat, text, Tone.BAD)
        case Busted(steps=steps):
            text = translate("summit", "Bust! {name} lost %n steps.", None, steps)
            yield Line.of(seat, text, Tone.BAD)
        case Stopped(steps=steps, claimed=claimed):
            text = translate("summit", "{name} stopped, and kept %n steps.", None, steps)
            yield Line.of(seat, text, Tone.GOOD)
            for column in claimed:
                text = translate("summit", "{name} claimed column {column}.")
                yield Line.of(seat, text.fill(column=column), Tone.STRONG)


GAME: Game[State, None, Move] = Game(
    ABOUT, rules.start, rules.leave, rules.in_play, rules.scores, None, read, write, describe
)
