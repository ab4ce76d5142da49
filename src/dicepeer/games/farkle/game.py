"""Farkle in words, joined to its rules and to the house table."""

from collections.abc import Iterator

from dicepeer.games.farkle import ABOUT, rules
from dicepeer.games.farkle.rules import State
from dicepeer.rules.events import Line, Moved, Rolled, Tone
from dicepeer.rules.house.game import house_game
from dicepeer.rules.press import turn
from dicepeer.rules.press.turn import Decision
from dicepeer.rules.text import translate

FARKLE = translate("farkle", "Farkle! Nothing scores for {name}.")


def describe(what: object, before: State, after: State) -> Iterator[Line]:
    seat = before.seat
    yield from turn.describe(what, after.plays[seat])
    match what:
        case Rolled() if after.plays[seat].bust:
            yield Line.of(seat, FARKLE, Tone.BAD)
        case Moved(move=Decision.BANK):
            text = translate("farkle", "{name} banked {points} points.")
            yield Line.of(seat, text.fill(points=before.play.points))


GAME = house_game(ABOUT, rules.FRESH, rules.roll, rules.end_turn, turn.read, turn.write, describe)
