"""Knucklebones in words, its notation and its sentences, joined to its rules."""

from collections.abc import Iterator, Sequence

from dicepeer.games.knucklebones import ABOUT, rules
from dicepeer.games.knucklebones.grid import in_hand, total
from dicepeer.games.knucklebones.rules import Knocked, Place, State
from dicepeer.rules.due import Over, Sight
from dicepeer.rules.events import Line, Moved, Rolled, Tone
from dicepeer.rules.game import Game
from dicepeer.rules.notation import not_a_move, read_number, signed
from dicepeer.rules.prompts import round_caption
from dicepeer.rules.spotlight import Spotlight
from dicepeer.rules.text import translate


def read(words: Sequence[str]) -> Place:
    match words:
        case ["place", column]:
            return Place(read_number(column) - 1)
    raise not_a_move(words, "place 1", "place 2", "place 3")


def write(move: Place) -> str:
    return f"place {move.column + 1}"


def describe(what: object, before: State, sight: Sight[State, None, Place]) -> Iterator[Line]:
    seat, s = before.seat, sight.state
    match what:
        case Rolled(faces=faces):
            if seat == min(before.playing):
                yield Line(round_caption(before.round), tone=Tone.HEADING)
            text = translate("knucklebones", "{name} rolled a {face}.")
            yield Line.of(seat, text.fill(face=faces[0]))
        case Moved(move=Place(column)):
            text = translate("knucklebones", "{name} chose column {column}: +{gain}.")
            gain = total(s.grids[seat]) - total(before.grids[seat])
            yield Line.of(seat, text.fill(column=column + 1, gain=gain))
        case Knocked(hits=hits):
            for hit in hits:
                count = len(hit.rows)
                text = translate("knucklebones", "{name} lost %n dice: {change}.", None, count)
                yield Line.of(hit.seat, text.fill(change=signed(hit.change)), Tone.BAD)
    if isinstance(sight.position, Over) and not in_hand(s.grids[seat]):
        text = translate("knucklebones", "{name} has no dice left, so the game is over.")
        yield Line.of(seat, text, Tone.STRONG, Spotlight(translate("knucklebones", "A full board")))


GAME: Game[State, None, Place] = Game(
    ABOUT, rules.start, rules.leave, rules.in_play, rules.scores, None, read, write, describe
)
