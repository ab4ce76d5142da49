"""The Royal Game of Ur in words, its notation and its sentences, joined to its rules."""

from collections.abc import Iterator, Sequence

from dicepeer.games.ur import ABOUT, rules
from dicepeer.games.ur.path import HOME, START
from dicepeer.games.ur.rules import Move, Passed, State, Step
from dicepeer.rules.due import Sight
from dicepeer.rules.events import Line, Moved, Rolled, Tone
from dicepeer.rules.game import Game
from dicepeer.rules.notation import not_a_move, read_number
from dicepeer.rules.prompts import turn_caption
from dicepeer.rules.text import translate


def read(words: Sequence[str]) -> Move:
    match words:
        case ["move", square]:
            return Move(read_number(square))
    raise not_a_move(words, "move 7", "move 0")


def write(move: Move) -> str:
    return f"move {move.origin}"


def describe(what: object, before: State, sight: Sight[State, None, Move]) -> Iterator[Line]:
    s = sight.state
    match what:
        case Rolled():
            yield Line.of(s.seat, translate("ur", "{name} rolled {roll}.").fill(roll=s.roll))
        case Passed(seat):
            yield Line.of(seat, translate("ur", "{name} cannot move."))
        case Moved() if s.last:
            yield from _told(s.last, rules.scores(s)[before.seat])
    if s.turn > before.turn:
        yield Line(turn_caption(s.turn), tone=Tone.HEADING)


def _told(step: Step, home: int) -> Iterator[Line]:
    if step.to == HOME:
        text = translate("ur", "{name} brought a piece home from {origin}, and has {home}.")
    elif step.origin == START:
        text = translate("ur", "{name} entered a piece on {to}.")
    else:
        text = translate("ur", "{name} moved from {origin} to {to}.")
    text = text.fill(origin=step.origin, to=step.to, home=home)
    yield Line.of(step.seat, text, Tone.GOOD if step.to == HOME else Tone.PLAIN)
    if step.captures:
        text = translate("ur", "Captured! {name} starts that piece again.")
        yield Line.of(1 - step.seat, text, Tone.BAD)
    if step.rolls_again:
        yield Line.of(step.seat, translate("ur", "A rosette: {name} rolls again."), Tone.STRONG)


GAME: Game[State, None, Move] = Game(
    ABOUT, rules.start, rules.leave, rules.in_play, rules.scores, None, read, write, describe
)
